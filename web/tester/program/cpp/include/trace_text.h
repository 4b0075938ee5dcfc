// Writes the start of a value as text, for trace.h. It runs none of the program's own code.
#pragma once

enum { __textCapacity = 400, __itemsShown = 8, __lettersShown = 40 };
static char __text[__textCapacity];
static int __textSize;

static void __put(const char* words) {
  while (*words && __textSize < __textCapacity) __text[__textSize++] = *words++;
}

static void __put_unsigned(unsigned __int128 number) {
  const char digit[] = {(char)('0' + number % 10), 0};
  if (number > 9) __put_unsigned(number / 10);
  __put(digit);
}

static void __put_signed(__int128 number) {
  if (number < 0) __put("-");
  __put_unsigned(number < 0 ? -(unsigned __int128)number : number);
}

static void __put_real(double number) {
  char digits[32];
  snprintf(digits, sizeof digits, "%.15g", number);
  __put(digits);
}

static void __put_letter(char letter) {
  char written[8] = {letter};
  if (letter < ' ' || letter > '~') snprintf(written, sizeof written, letter == '\n' ? "\\n" : "\\x%02x", letter & 255);
  __put(written);
}

static void __put_character(char letter) {
  __put("'");
  __put_letter(letter);
  __put("'");
}

// Up to the first null, or the size. A pointer that was never set may point anywhere.
static void __put_string(const char* letters, unsigned size) {
  if (!letters || (unsigned)letters >= __builtin_wasm_memory_size(0) * 65536 - __lettersShown - 1) return;
  unsigned i = 0;
  __put("\"");
  for (; i < size && i < __lettersShown && letters[i]; ++i) __put_letter(letters[i]);
  __put(i < size && letters[i] ? "\"…" : "\"");
}

// Goes before each item of a list. False once there have been enough.
static int __put_separator(unsigned index) {
  __put(index == 0 ? "" : index < __itemsShown ? ", " : ", …");
  return index < __itemsShown;
}

#ifdef __cplusplus

// The overload with the highest rank that fits is taken.
template <int N>
struct __Rank : __Rank<N - 1> {};
template <>
struct __Rank<0> {};

template <class Value>
void __put_value(const Value& value);

template <class Items>
void __put_items(const Items& items) {
  unsigned index = 0;
  __put("[");
  for (const auto& item : items) {
    if (!__put_separator(index++)) break;
    const int size = __textSize;
    __put_value(item);
    if (__textSize == size) __put("?");
  }
  __put("]");
}

template <class First, class Second>
void __put_object(const std::pair<First, Second>& pair, __Rank<3>) {
  __put("(");
  __put_value(pair.first);
  __put(", ");
  __put_value(pair.second);
  __put(")");
}

inline void __put_object(const std::string& text, __Rank<3>) { __put_string(text.data(), text.size()); }

// The library's containers, and none of the program's own, whose begin() would be traced in turn.
template <class Items>
auto __put_object(const Items& items, __Rank<1>) -> decltype(void(items.begin()), void(typename Items::const_pointer())) {
  __put_items(items);
}

// An element of a vector<bool>.
template <class Bit>
auto __put_object(const Bit& bit, __Rank<2>) -> decltype(void((&bit).operator*().operator bool())) {
  __put(bit ? "true" : "false");
}

template <class Other>
void __put_object(const Other&, __Rank<0>) {}

template <class Value>
void __put_value(const Value& value) {
  using Plain = __remove_cv(Value);
  using Decayed = __decay(const Value);
  if constexpr (__is_same(Plain, bool)) __put(value ? "true" : "false");
  else if constexpr (__is_same(Plain, char)) __put_character(value);
  else if constexpr (__is_floating_point(Plain)) __put_real(value);
  else if constexpr (__is_unsigned(Plain)) __put_unsigned(value);
  else if constexpr (__is_integral(Plain) || __is_enum(Plain)) __put_signed(static_cast<__int128>(value));
  else if constexpr (__is_same(Decayed, const char*) || __is_same(Decayed, char*))
    __put_string(value, __is_bounded_array(Plain) ? sizeof value : ~0U);
  else if constexpr (__is_same(Plain, std::string_view)) __put_string(value.data(), value.size());
  else if constexpr (__is_bounded_array(Plain)) __put_items(value);
  else if constexpr (__is_class(Plain)) __put_object(value, __Rank<3>());
}

struct __Place {
  const void* address;
  void (*put)(const void*);
};

template <class Value>
__Place __place_of(const Value& value) {
  return {(const void*)__builtin_addressof(value), [](const void* at) { __put_value(*static_cast<const Value*>(at)); }};
}

static void __text_of(__Place place) {
  __textSize = 0;
  place.put(place.address);
}

#else

// C has no templates, so trace/places.js works out a value's shape: a letter for its kind, and the length of
// each dimension if it is an array.
struct __Shape {
  char kind;
  unsigned lengths[4];
};
struct __Place {
  const char* address;
  unsigned size;
  struct __Shape shape;
};
#define __SHAPE(kind, ...) ((struct __Shape){kind, {__VA_ARGS__}})
#define __PLACE_AT(at, shape) ((struct __Place){(const char*)(at), sizeof *(at), shape})

static void __put_shaped(const char* at, unsigned size, char kind, const unsigned* lengths) {
  if (lengths[0] > 0 && kind == 'c' && lengths[1] == 0) return __put_string(at, size);
  if (lengths[0] > 0) {
    const unsigned step = size / lengths[0];
    __put("[");
    for (unsigned i = 0; i < lengths[0] && __put_separator(i); ++i) __put_shaped(at + i * step, step, kind, lengths + 1);
    return __put("]");
  }
  unsigned __int128 bits = 0;
  __builtin_memcpy(&bits, at, size);
  const unsigned unused = 128 - 8 * size;
  if (kind == 'b') __put(bits ? "true" : "false");
  if (kind == 'c') __put_character(*at);
  if (kind == 's') __put_string(*(const char* const*)at, ~0U);
  if (kind == 'u') __put_unsigned(bits);
  if (kind == 'i') __put_signed((__int128)(bits << unused) >> unused);
  if (kind == 'f') __put_real(size == 4 ? *(const float*)at : size == 8 ? *(const double*)at : *(const long double*)at);
}

static void __text_of(struct __Place place) {
  __textSize = 0;
  __put_shaped(place.address, place.size, place.shape.kind, place.shape.lengths);
}

#endif
