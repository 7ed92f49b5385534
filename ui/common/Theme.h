#pragma once

namespace lakehand {

enum class Theme { System, Light, Dark };

Theme savedTheme();
/// Takes effect at once, and is remembered.
void applyTheme(Theme theme);

} // namespace lakehand
