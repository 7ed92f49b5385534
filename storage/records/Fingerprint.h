#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

/// Quick hashes, for tables in memory. They may change with any release, so none may be stored.
namespace lakehand::fingerprint {

/// Texts up to this long have equal fingerprints only if they are equal.
constexpr size_t exactBytes = 7;

/// Its high bits depend on every bit of `word`.
constexpr uint64_t spread(uint64_t word)
{
    return word * 0x9E3779B97F4A7C15;
}

constexpr uint64_t combine(uint64_t hash, uint64_t word)
{
    const uint64_t mixed = spread(hash ^ word);
    return mixed ^ (mixed >> 32);
}

template <typename Word>
uint64_t wordAt(const char *bytes)
{
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

inline uint64_t of(std::string_view text)
{
    const char *bytes = text.data();
    const uint64_t size = text.size();
    if (size > exactBytes) {
        uint64_t hash = size;
        for (size_t at = 0; at + 8 < size; at += 8)
            hash = combine(hash, wordAt<uint64_t>(bytes + at));
        return combine(hash, wordAt<uint64_t>(bytes + size - 8)) | uint64_t(1) << 63;
    }
    // Loads that overlap cover any length without a loop.
    if (size >= 4)
        return size << 56 | wordAt<uint32_t>(bytes) | wordAt<uint32_t>(bytes + size - 4) << 8 * (size - 4);
    if (size == 0)
        return 0;
    return size << 56 | wordAt<uint8_t>(bytes) | wordAt<uint8_t>(bytes + size / 2) << 8
        | wordAt<uint8_t>(bytes + size - 1) << 16;
}

} // namespace lakehand::fingerprint
