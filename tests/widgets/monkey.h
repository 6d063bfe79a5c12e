#pragma once

#include "editor.h"

namespace mazewright {

/// Uses the current tab of the real window at random. The seed fixes what it does, though not how
/// far a run has got. It opens, saves and closes nothing.
class Monkey
{
public:
    Monkey(Editor &editor, std::uint64_t seed)
        : m_editor(editor)
        , m_random(seed)
    {}

    void act();

    int below(qsizetype count) { return int(m_random.below(std::uint32_t(count))); }

    template <class Item>
    Item anyOf(const QList<Item> &items)
    {
        return items[below(items.size())];
    }

private:
    template <class Object>
    QList<Object *> inForeground() const
    {
        QList<Object *> found = m_editor.window.findChildren<Object *>();
        found.removeIf([this](const Object *object) { return m_editor.isInBackground(object); });
        return found;
    }

    Qt::KeyboardModifiers anyModifier();
    void drag();
    void pressKey();
    void triggerAction();
    void changeField();
    void moveDock();

    Editor &m_editor;
    Random m_random;
};

} // namespace mazewright
