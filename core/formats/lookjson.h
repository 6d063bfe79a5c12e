#pragma once

#include "base/catalogue.h"
#include "formats/jsonfield.h"
#include "puzzle/look.h"

#include <QJsonObject>

namespace mazewright {

QJsonObject toJson(const Look &look);
/// Keys that are missing keep their defaults.
Look lookFromJson(const JsonField &json);

/// 2 if release 1 would draw it otherwise.
int versionNeeded(const Look &look);

/// Sets the colour, if the field is present.
void readColour(const JsonField &field, QColor &colour);

/// Sets the value from its id, if the field is present.
template <class Enum>
void readNamed(const JsonField &field, const NamedValues<Enum> &table, Enum &value)
{
    if (!field.isPresent())
        return;
    const Named<Enum> *row = findById(table, field.toString().toStdString());
    if (!row)
        field.fail(Text::tr("expected one of %1").arg(listIds(table)));
    value = row->value;
}

} // namespace mazewright
