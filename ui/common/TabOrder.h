#pragma once

class QObject;

namespace lakehand {

/// For as long as `owner` lives, Tab goes through each window as one reads it: left to right, and then down. Forms gain
/// and lose fields as they are filled in, so the order is found at each press.
void keepTabsInReadingOrder(QObject *owner);

} // namespace lakehand
