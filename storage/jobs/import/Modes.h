#pragma once

#include "storage/jobs/options/Keys.h"
#include "storage/ranges/EntryReader.h"

namespace lakehand {

inline bool tracksChanges(const OptionValues &values)
{
    return values[Key::incremental] == "DateLastModified";
}

/// Whether a job merges its rows into the old ones. As in Sqoop, --append wins over --merge-key.
inline bool mergesRows(const OptionValues &values)
{
    return isGiven(values, Key::mergeKey) && !(isGiven(values, Key::append) && tracksChanges(values));
}

/// Whether a job delivers a row again when its check value changes.
inline bool takesChanges(const OptionValues &values)
{
    return tracksChanges(values) || mergesRows(values);
}

inline EntryReader::Identity identityOfRows(const OptionValues &values, bool isKeyed)
{
    using enum EntryReader::Identity;
    if (!isKeyed)
        return Values;
    return takesChanges(values) ? Version : Key;
}

} // namespace lakehand
