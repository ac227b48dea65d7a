#pragma once

#include "core/activities/environment.h"
#include "core/activities/games/library_activity.h"

#include <QComboBox>
#include <QLineEdit>

namespace classmate {

/// The search field, and the lists that narrow and order the games.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(LibraryActivity& library, const Environment& environment);

    void refresh();

private:
    /// An entry of a list, and what it does to the filter.
    struct Option {
        QString label;
        std::function<void(GameFilter&)> apply;
    };

    struct List {
        QComboBox* box;
        std::vector<Option> (FilterBar::*makeOptions)() const;
        std::vector<Option> options;
    };

    template <typename Field, typename Value>
    static Option setting(const QString& label, Field GameFilter::* field, const Value& value) {
        return {label, [field, value](GameFilter& filter) { filter.*field = value; }};
    }

    QComboBox* addList(const char* name, const QString& description,
                       std::vector<Option> (FilterBar::*makeOptions)() const);
    void change(const std::function<void(GameFilter&)>& apply);
    [[nodiscard]] std::vector<Option> shelves() const;
    [[nodiscard]] std::vector<Option> results() const;
    [[nodiscard]] std::vector<Option> levels() const;
    [[nodiscard]] std::vector<Option> openings() const;
    [[nodiscard]] std::vector<Option> dates() const;
    [[nodiscard]] std::vector<Option> orders() const;

    LibraryActivity& library_;
    const Environment& environment_;
    QLineEdit* search_ = new QLineEdit;
    std::vector<List> lists_;
};

} // namespace classmate
