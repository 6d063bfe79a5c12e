#pragma once

#include <QGraphicsItem>

#include <functional>
#include <map>

namespace mazewright {

/// Keeps an item for each key that is in view, and reuses the items of those that have left it.
/// The parent owns the items.
template <class Key, class Item>
class ItemPool
{
public:
    ItemPool(QGraphicsItem *parent, std::function<Item *()> create)
        : m_parent(parent)
        , m_create(std::move(create))
    {}

    const std::map<Key, Item *> &shown() const { return m_shown; }

    /// Items for keys that were not shown before get bind(key, arguments...).
    template <class... Arguments>
    void showOnly(const std::vector<Key> &keys, const Arguments &...arguments)
    {
        std::map<Key, Item *> staying;
        for (const Key &key : keys)
            staying.insert(m_shown.extract(key));
        clear();
        m_shown = std::move(staying);
        for (const Key &key : keys) {
            if (Item *&item = m_shown[key]; !item) {
                item = takeSpare();
                item->bind(key, arguments...);
                item->show();
            }
        }
    }

    void clear()
    {
        for (const auto &[key, item] : m_shown) {
            item->hide();
            m_spare.push_back(item);
        }
        m_shown.clear();
    }

private:
    Item *takeSpare()
    {
        if (m_spare.empty()) {
            m_spare.push_back(m_create());
            m_spare.back()->setParentItem(m_parent);
        }
        Item *const item = m_spare.back();
        m_spare.pop_back();
        return item;
    }

    QGraphicsItem *m_parent;
    std::function<Item *()> m_create;
    std::map<Key, Item *> m_shown;
    std::vector<Item *> m_spare;
};

} // namespace mazewright
