#pragma once

#include <bit>
#include <cstring>
#include <glm/vec3.hpp>
#include <string_view>

namespace tubewright {

static_assert(std::endian::native == std::endian::little, "GLB and STL are little-endian, and are written from memory");

template <class Item>
[[nodiscard]] std::string_view bytes_of(const Item* items, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

/// Copies the item to `out`, and returns the place after it.
template <class Item>
char* put(char* out, const Item& item) {
    std::memcpy(out, &item, sizeof item);
    return out + sizeof item;
}

/// Copies a vector part by part, because one that was just put together is slow to read back whole.
template <int count>
char* put(char* out, const glm::vec<count, float>& vector) {
    for (int part = 0; part < count; ++part) out = put(out, vector[part]);
    return out;
}

}  // namespace tubewright
