#include "search/sample.hpp"

#include <bit>
#include <cmath>

namespace chipboard::search {
namespace {

// As std::popcount, which without a flag for the processor calls a library function for each word.
constexpr int countBits(std::uint64_t word) {
  word -= word >> 1U & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
  return static_cast<int>(((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
}

// The words of some rows that are not empty.
class Mask {
 public:
  explicit Mask(const Rows& rows) {
    for (size_t word = 0; word < rows.size(); ++word) {
      if (rows[word] != 0) words_.emplace_back(word, rows[word]);
    }
  }

  int countIn(std::span<const std::uint64_t> rows) const {
    int count = 0;
    for (const auto& [word, bits] : words_) count += countBits(rows[word] & bits);
    return count;
  }

  std::vector<size_t> listed() const {
    std::vector<size_t> rows;
    for (auto [word, bits] : words_) {
      for (; bits != 0; bits &= bits - 1) {
        rows.push_back(64 * word + static_cast<size_t>(std::countr_zero(bits)));
      }
    }
    return rows;
  }

 private:
  std::vector<std::pair<size_t, std::uint64_t>> words_;
};

}  // namespace

Rows both(Rows rows, std::span<const std::uint64_t> others) {
  for (size_t word = 0; word < rows.size(); ++word) rows[word] &= others[word];
  return rows;
}

Rows without(Rows rows, std::span<const std::uint64_t> others) {
  for (size_t word = 0; word < rows.size(); ++word) rows[word] &= ~others[word];
  return rows;
}

int countRows(std::span<const std::uint64_t> rows) {
  int count = 0;
  for (const std::uint64_t word : rows) count += countBits(word);
  return count;
}

void Sample::addTest(std::span<const std::uint64_t> holds, double cost) {
  features_.push_back({true, tests_.size() / words_, cost});
  tests_.insert(tests_.end(), holds.begin(), holds.end());
}

void Sample::addMeasure(std::span<const int64_t> values) {
  features_.push_back({false, measures_.size()});
  Measure& measure = measures_.emplace_back(std::vector(values.begin(), values.end()));
  std::ranges::sort(measure.values);
  measure.values.erase(std::ranges::unique(measure.values).begin(), measure.values.end());
  for (const int64_t value : values) {
    measure.ranks.push_back(
        static_cast<std::uint32_t>(std::ranges::lower_bound(measure.values, value) - measure.values.begin()));
  }
}

double Sample::costOf(const Condition& condition) const {
  const Feature& feature = features_[condition.feature];
  return feature.isTest ? feature.cost : costOfMeasure_(condition);
}

Rows Sample::rowsOf(const Condition& condition) const {
  const Feature& feature = features_[condition.feature];
  if (feature.isTest) return {testAt(feature.index).begin(), testAt(feature.index).end()};
  const Measure& measure = measures_[feature.index];
  Rows rows(words_);
  for (size_t row = 0; row < measure.ranks.size(); ++row) {
    if (condition.values.contains(measure.values[measure.ranks[row]])) addRow(rows, row);
  }
  return rows;
}

// One value, an upper limit and a lower limit. A limit lies on a wanted row.
void Sample::offerLimits(size_t feature, std::span<const Coverage> tallies, Merits merits,
                         const std::function<void(const Condition&, Coverage)>& offer) const {
  struct Best {
    double merit = 0;
    Interval values;
    Coverage coverage;
  };

  const std::vector<int64_t>& values = measures_[features_[feature].index].values;
  Coverage after;
  for (const Coverage tally : tallies) after = {after.wanted + tally.wanted, after.unwanted + tally.unwanted};
  Coverage upTo;
  std::vector<Best> best(3 * merits.size());
  for (size_t rank = 0; rank < tallies.size(); ++rank) {
    const Coverage own = tallies[rank];
    upTo = {upTo.wanted + own.wanted, upTo.unwanted + own.unwanted};
    const std::array<Best, 3> shapes{{{0, {values[rank], values[rank]}, own},
                                      {0, {anyValue.first, values[rank]}, upTo},
                                      {0, {values[rank], anyValue.last}, after}}};
    after = {after.wanted - own.wanted, after.unwanted - own.unwanted};
    for (size_t i = 0; own.wanted > 0 && i < best.size(); ++i) {
      const Best& shape = shapes[i % 3];
      const double merit = merits[i / 3](shape.coverage);
      if (merit > best[i].merit && std::isfinite(costOf({feature, shape.values}))) {
        best[i] = {merit, shape.values, shape.coverage};
      }
    }
  }
  for (const Best& each : best) {
    if (each.merit > 0) offer({feature, each.values}, each.coverage);
  }
}

void Sample::forEachCondition(const Rows& wanted, const Rows& unwanted, Merits merits,
                              const std::function<void(const Condition&, Coverage)>& offer) const {
  const Mask wantedMask(wanted);
  const Mask unwantedMask(unwanted);
  const std::vector<size_t> wantedRows = wantedMask.listed();
  const std::vector<size_t> unwantedRows = unwantedMask.listed();
  const std::function offerIfUseful = [&](const Condition& condition, Coverage coverage) {
    if (coverage.unwanted < std::ssize(unwantedRows)) offer(condition, coverage);
  };
  std::vector<Coverage> tallies;
  for (size_t feature = 0; feature < features_.size(); ++feature) {
    if (features_[feature].isTest) {
      const std::span holds = testAt(features_[feature].index);
      const Coverage coverage{wantedMask.countIn(holds), unwantedMask.countIn(holds)};
      if (coverage.wanted > 0 && coverage.unwanted < std::ssize(unwantedRows)) offer({feature}, coverage);
      continue;
    }
    const Measure& measure = measures_[features_[feature].index];
    tallies.assign(measure.values.size(), {});
    for (const size_t row : wantedRows) ++tallies[measure.ranks[row]].wanted;
    for (const size_t row : unwantedRows) ++tallies[measure.ranks[row]].unwanted;
    if (measure.values.front() == notApplicable) tallies.front() = {};
    offerLimits(feature, tallies, merits, offerIfUseful);
  }
}

}  // namespace chipboard::search
