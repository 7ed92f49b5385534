#pragma once

#include "models/TreeModel.h"
#include "storage/spaces/TableLayout.h"

namespace lakehand {

class SchemaModel : public TreeModel
{
public:
    explicit SchemaModel(QObject *parent = nullptr);

    void setSchema(const Schema &schema, const QStringList &partitionBy = {});
};

} // namespace lakehand
