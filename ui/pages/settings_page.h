#pragma once

#include "core/storage/settings.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace classmate {

class SettingsPage : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsPage(Settings& settings);

private:
    struct Topic {
        const char* name;
        QString title;
        QString meaning;
        /// In the order of the setting's values.
        QStringList choices;
    };

    QWidget* makeChoices();

    template <typename Value, typename Owner>
    QLayout* makeChoice(const Topic& topic, Value Owner::* member);

    Settings& settings_;
};

} // namespace classmate
