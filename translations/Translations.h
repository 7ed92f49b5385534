#pragma once

namespace lakehand {

/// Call once, after the application object is made and before any text is.
void installTranslations();

} // namespace lakehand
