#pragma once

#include <QtClassHelperMacros>

namespace lakehand {

/// The base of every polymorphic type: destroyed virtually, and never sliced by a copy.
class Interface
{
    Q_DISABLE_COPY_MOVE(Interface)

public:
    Interface() = default;
    virtual ~Interface() = default;
};

} // namespace lakehand
