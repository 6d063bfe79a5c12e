#pragma once

#include "base/options.h"
#include "run/explanation.h"

#include <QObject>
#include <QWidget>

class QFormLayout;
class QLabel;

namespace mazewright {

/// Keeps a row for each of an algorithm's options in a form, so that they line up with its others.
class OptionsForm : public QObject
{
    Q_OBJECT

public:
    /// The rows go where the form now ends.
    explicit OptionsForm(QFormLayout *form);

    /// The options must outlive the form. Values that they do not allow show as the defaults.
    void show(const std::vector<Option> &options, const OptionTexts &values);
    /// Hidden rows keep their values.
    void setShown(bool isShown);
    /// Only those that differ from their defaults.
    OptionTexts values() const;

signals:
    /// By the user.
    void edited();

private:
    QWidget *createField(const Option &option) const;

    QFormLayout *m_form;
    int m_firstRow;
    const std::vector<Option> *m_options = nullptr;
    std::vector<QWidget *> m_fields;
};

/// Idea, bias, cost and guarantees, as rich text.
QString toHtml(const Explanation &explanation);

} // namespace mazewright
