#pragma once

#include "storage/records/Fingerprint.h"

#include <bit>
#include <forward_list>
#include <span>
#include <string>
#include <vector>

namespace lakehand {

/// Numbers the distinct values of a column. Numbers are told apart by their bits, so 0.0 is not -0.0.
template <typename T>
class Dictionary
{
public:
    std::span<const T> values() const { return m_values; }

    /// Writes the code of each value. False if the dictionary is full before the last.
    [[nodiscard]] bool encode(std::span<const T> values, uint16_t *codes)
    {
        for (const T &value : values) {
            const uint64_t print = fingerprintOf(value);
            size_t slot = fingerprint::spread(print) >> m_shift;
            int code = m_slots[slot] - 1;
            while (code >= 0 && !(m_prints[code] == print && isSame(m_values[code], value))) {
                slot = (slot + 1) & (m_slots.size() - 1);
                code = m_slots[slot] - 1;
            }
            if (code < 0) [[unlikely]] {
                code = int(m_values.size());
                if (!add(value, print, slot))
                    return false;
            }
            *codes++ = uint16_t(code);
        }
        return true;
    }

private:
    static constexpr bool holdsText = std::is_same_v<T, std::string_view>;

    static uint64_t fingerprintOf(const T &value)
    {
        if constexpr (holdsText)
            return fingerprint::of(value);
        else if constexpr (sizeof(T) > sizeof(uint64_t))
            return fingerprint::spread(uint64_t(value >> 64)) ^ uint64_t(value);
        else
            return std::bit_cast<std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>(value);
    }

    /// For values with equal fingerprints.
    static bool isSame(const T &known, const T &value)
    {
        if constexpr (holdsText)
            return value.size() <= fingerprint::exactBytes || known == value;
        else
            return sizeof(T) <= sizeof(uint64_t) || known == value;
    }

    [[gnu::noinline]] bool add(T value, uint64_t print, size_t slot)
    {
        constexpr size_t mostBytes = 1 << 20; // Readers hold a whole dictionary in memory.
        if constexpr (holdsText)
            m_textBytes += value.size();
        if (m_values.size() == UINT16_MAX || m_textBytes > mostBytes)
            return false;
        if constexpr (holdsText)
            value = m_texts.emplace_front(value);
        m_values.push_back(value);
        m_prints.push_back(print);
        m_slots[slot] = uint16_t(m_values.size());
        // With three slots in four empty, the first one tried is nearly always right.
        if (m_values.size() * 4 > m_slots.size())
            grow();
        return true;
    }

    void grow()
    {
        m_slots.assign(m_slots.size() * 4, 0);
        m_shift -= 2;
        for (size_t code = 0; code < m_prints.size(); ++code) {
            size_t slot = fingerprint::spread(m_prints[code]) >> m_shift;
            while (m_slots[slot] != 0)
                slot = (slot + 1) & (m_slots.size() - 1);
            m_slots[slot] = uint16_t(code + 1);
        }
    }

    int m_shift = 64 - 8;
    std::vector<uint16_t> m_slots = std::vector<uint16_t>(1 << 8); ///< One more than a code, or 0.
    std::vector<uint64_t> m_prints;
    std::vector<T> m_values;
    std::forward_list<std::string> m_texts; ///< What the values of a text column point to.
    size_t m_textBytes = 0;
};

} // namespace lakehand
