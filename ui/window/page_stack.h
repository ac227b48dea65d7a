#pragma once

#include "ui/theme/styler.h"

#include <QStackedWidget>

namespace classmate {

/// The window's pages. Styling and measuring them is most of the cost of starting, so each waits with that
/// until it is first shown.
class PageStack : public QStackedWidget {
public:
    using Maker = std::function<QWidget*()>;

    explicit PageStack(Styler& styler) : styler_(styler) {}

    /// Pages are numbered as they are added.
    void add(const QString& label, Maker make);
    /// The next number leads to the same page as that one.
    void addAgain(int number);
    /// Makes it, if need be.
    QWidget& turnTo(int number);

private:
    struct Entry {
        QString label;
        QWidget* page = nullptr;
        Maker make;
    };

    Styler& styler_;
    std::vector<Entry> entries_;
    /// Among the entries, for each number.
    std::vector<std::size_t> places_;
};

} // namespace classmate
