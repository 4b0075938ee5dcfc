#include "tester/read/companion.hpp"

#include <nlohmann/json.hpp>

namespace chipboard {
namespace {

// Collects every string under the key "input". Unlike json::parse, a handler learns where an error is without
// an exception, and the page is built without those.
class InputCollector : public nlohmann::json::json_sax_t {
 public:
  std::vector<std::string> inputs;
  size_t errorOffset = 0;

  bool key(std::string& name) override {
    isInput_ = name == "input";
    return true;
  }
  bool string(std::string& value) override {
    if (isInput_) inputs.push_back(std::move(value));
    return true;
  }
  bool parse_error(size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    errorOffset = offset;
    return false;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return true; }
  bool end_object() override { return true; }
  bool start_array(size_t /*size*/) override { return true; }
  bool end_array() override { return true; }

 private:
  bool isInput_ = false;
};

}  // namespace

bool startsCompanionJson(std::string_view line) {
  line = trimmed(line);
  return line == "{" || (line.starts_with('{') && (line.contains("\"name\"") || line.contains("\"input\"")));
}

Result<std::vector<std::string>> readCompanionInputs(std::string_view json, int64_t firstLine) {
  InputCollector collector;
  if (!nlohmann::json::sax_parse(json, &collector)) {
    const std::string_view before = json.substr(0, collector.errorOffset - 1);
    const std::string_view line = json.substr(before.rfind('\n') + 1);
    return refuse("line {} is not valid JSON: {}", firstLine + std::ranges::count(before, '\n'),
                  excerpt(trimmed(line.substr(0, line.find('\n')))));
  }
  if (collector.inputs.empty()) {
    return refuse("the JSON from line {} on has no test with an \"input\"", firstLine);
  }
  return std::move(collector.inputs);
}

}  // namespace chipboard
