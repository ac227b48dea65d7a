#pragma once

#include "core/storage/preferences.h"

#include <QObject>

namespace classmate {

/// Keeps the preferences in an INI file. A value that is missing or makes no sense takes its default.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(QString file);

    /// Goes over to another profile's file. What belongs to the computer comes along.
    void useFile(QString file);

    [[nodiscard]] const Preferences& get() const { return preferences_; }

    /// The change is on disk when this returns, so a crash does not lose it.
    void change(const std::function<void(Preferences&)>& edit);

    template <typename Value>
    void set(Value Preferences::* member, const std::type_identity_t<Value>& value) {
        change([&](Preferences& preferences) { preferences.*member = value; });
    }

signals:
    void changed();

private:
    QString file_;
    Preferences preferences_;
};

} // namespace classmate
