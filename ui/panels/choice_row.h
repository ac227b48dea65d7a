#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace classmate {

/// A few choices side by side, of which one is on.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    /// Its buttons are named `name` and their number from 0.
    ChoiceRow(const QString& name, const QStringList& labels);

    void setPicture(int index, const QIcon& picture);
    void setChoice(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup group_;
};

} // namespace classmate
