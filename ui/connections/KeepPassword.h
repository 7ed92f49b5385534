#pragma once

#include "models/Draft.h"
#include "models/LakeSession.h"
#include "ui/common/StatusLine.h"

namespace lakehand {

/// Asks for a database's password, puts it in the keyring, and has the draft's connection options use it from there.
void keepPasswordInKeyring(LakeSession &session, Draft &draft, const QString &usualAlias, StatusLine &status);

} // namespace lakehand
