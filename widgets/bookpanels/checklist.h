#pragma once

#include "qtbase/qtext.h"

#include <QPushButton>

namespace mazewright {

/// A button with a menu of things to tick, of which at least one always is.
class CheckList : public QPushButton
{
    Q_OBJECT

public:
    explicit CheckList(const QString &objectName);

    void addChoice(const QString &id, const QString &name);
    template <class Table>
    void addChoices(const Table &table)
    {
        for (const auto &row : table)
            addChoice(toQString(row.id), toQString(row.name));
    }

    /// Choices that come and go after the others, each with its id for a name.
    void setExtraChoices(const QStringList &ids);

    /// In the order in which they were ticked.
    const QStringList &ticked() const { return m_ticked; }
    void setTicked(const QStringList &ids);

signals:
    /// By the user.
    void edited();

private:
    QStringList m_ticked;
    QStringList m_extras;
};

} // namespace mazewright
