#include "helpers.hpp"
#include "text/decoder.hpp"
#include "text/number.hpp"
#include "text/query.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

TEST(Number, ReadsWhatPeopleWrite) {
  for (const char* text :
       {"1000000000", "+1000000000", "1e9", "1E+09", "10^9", "10*10^8", "1,000,000,000", "1_000_000_000",
        "1'000'000'000", "1.000.000.000", "1000000000.0", "1.00E+09", "0001000000000"}) {
    EXPECT_EQ(readNumber(text), 1'000'000'000) << text;
  }
  EXPECT_EQ(readNumber("1.5e6"), 1'500'000);
  EXPECT_EQ(readNumber("-3"), -3);
  EXPECT_EQ(readNumber(normalized("１０＾９")), 1'000'000'000);
}

TEST(Number, RefusesFractionsAndWhatHasTwoReadings) {
  for (const char* text :
       {"", "-", "2.5", "1.000", "1.23457E+08", "1e-3", "e9", "1e", "0x10", "1,00", "5.", "1.25e1", "--1"}) {
    EXPECT_EQ(readNumber(text), std::nullopt) << text;
  }
}

TEST(Number, NeverWrapsRound) {
  for (const char* text : {"18446744073709551621", "4294967301e20", "2^64", "1e999999999999999999999"}) {
    EXPECT_EQ(readNumber(text), hugeNumber) << text;
  }
}

TEST(Format, WritesNumbersForPeople) {
  EXPECT_EQ(formatted("{} {} {}", grouped(9999), grouped(10'000), grouped(1'000'000'000)),
            "9999 10,000 1,000,000,000");
  EXPECT_EQ(formatted("{} {} {} {}", hundredths(5), hundredths(250), hundredths(-1234), hundredths(300)),
            "0.05 2.5 -12.34 3");
}

TEST(Format, FillsInCellsPlayersAndLargeNumbers) {
  EXPECT_EQ(formatted("{} on {} {{{}}}", Player::bob, Cell{2, 5}, int64_t{-9'000'000'000}),
            "Bob on (2, 5) {-9000000000}");
}

template <const char* Text>
concept TakesTwoValues = requires { typename std::bool_constant<Pattern<int, int>(Text).text.empty()>; };

constexpr char oneField[] = "{} {{}}";
constexpr char twoFields[] = "{} {}";
constexpr char threeFields[] = "{} {} {}";
static_assert(!TakesTwoValues<oneField> && TakesTwoValues<twoFields> && !TakesTwoValues<threeFields>);

TEST(Format, UsersTextStaysText) {
  EXPECT_EQ(formatted("{} and {}", "{} %s", 1), "{} %s and 1");
  EXPECT_EQ(excerpt("\x1B[2J"), "\"�[2J\"");
  EXPECT_EQ(excerpt(std::string(1000, 'x')), '"' + std::string(32, 'x') + "…\"");
}

TEST(Decoder, GivesUtf8WhateverTheChunks) {
  using namespace std::string_view_literals;
  const std::string text = "1 é输😀\r\n2";
  for (const std::string_view bytes : {
           "1 é输😀\r\n2"sv,
           "\xEF\xBB\xBF\x31 é输😀\r\n2"sv,
           "\xFF\xFE\x31\0 \0\xE9\0\x93\x8F\x3D\xD8\0\xDE\r\0\n\0\x32\0"sv,
           "\x31\0\0\0 \0\0\0\xE9\0\0\0\x93\x8F\0\0\0\xF6\x01\0\r\0\0\0\n\0\0\0\x32\0\0\0"sv,
           "\xFE\xFF\0\x31\0 \0\xE9\x8F\x93\xD8\x3D\xDE\0\0\r\0\n\0\x32"sv,
       }) {
    EXPECT_EQ(decodeText(bytes), text);
    for (size_t chunk = 1; chunk < bytes.size(); ++chunk) {
      Decoder decoder;
      std::string decoded;
      for (size_t i = 0; i < bytes.size(); i += chunk) {
        decoded += decoder.decode(bytes.substr(i, chunk), false);
      }
      EXPECT_EQ(decoded.append(decoder.decode({}, true)), text) << chunk;
    }
  }
  EXPECT_EQ(decodeText(""), "");
  EXPECT_EQ(decodeText("caf\xE9"), "caf\xE9");
  EXPECT_EQ(decodeText("\xFF\xFE\0\xDC\x31\0"sv), "�1");
  EXPECT_EQ(decodeText("\xFF\xFE\x3D\xD8\x31\0\x3D\xD8"sv), "�1�");
  EXPECT_EQ(decodeText("\xFF\xFE\0\0\0\0\x11\0"sv), "�");
  EXPECT_EQ(decodeText("\xFF\xFE\x31\0\x32"sv), "12");
}

TEST(Query, DecodesAndEncodes) {
  EXPECT_EQ(Query("a=2%2C3&b=%zz%").find("a"), "2,3");
  EXPECT_EQ(Query("a=2%2C3&b=%zz%").find("b"), "%zz%");
  EXPECT_EQ(percentEncoded("/my files/#é.html"), "/my%20files/%23%C3%A9.html");
  EXPECT_EQ(percentEncoded("-1,0*;a_b~--c."), "-1,0%2A;a%5Fb%7E%2D-c%2E");
}

}  // namespace
}  // namespace chipboard
