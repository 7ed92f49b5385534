#include "storage/store/ProductionMark.h"

#include "storage/store/AuditLog.h"
#include "storage/store/Store.h"

namespace lakehand {

Result<bool> isMarkedAsProduction(const Store &store)
{
    return store.read([](Session &session) -> Result<bool> {
        return LH_TRY(session.queryTexts("SELECT value FROM {settings} WHERE name = 'production'")).contains("true");
    });
}

Result<> markAsProduction(const Store &store, bool isProduction)
{
    return store.write([&](Session &session) -> Result<> {
        LH_TRY(session.execute("INSERT INTO {settings} (name, value) VALUES ('production', ?) "
                               "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                               {isProduction ? "true" : "false"}));
        return audit::add(session, "store production", {}, isProduction ? "on" : "off");
    });
}

} // namespace lakehand
