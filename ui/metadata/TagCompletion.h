#pragma once

class QLineEdit;

namespace lakehand {

class LakeSession;

/// Offers the tags that are in use, on whatever the user may read, as they type.
void completeTags(QLineEdit *input, LakeSession &session);

} // namespace lakehand
