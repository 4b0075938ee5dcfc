#include "bridge.hpp"

namespace chipboard::web {
namespace {

std::string incoming;
std::string outgoing;

}  // namespace

CHIPBOARD_EXPORT char* bufferToFill(size_t size) {
  incoming.resize(size);
  return incoming.data();
}

std::string_view received() { return incoming; }

const char* reply(std::string text) {
  outgoing = std::move(text);
  return outgoing.c_str();
}

}  // namespace chipboard::web
