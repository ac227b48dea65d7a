#pragma once

#include <QString>

// Where things are in the data folder.
namespace classmate {

inline QString gamesFolderOf(const QString& dataFolder) {
    return dataFolder + "/games";
}

/// Each profile has settings of its own.
inline QString settingsFileOf(const QString& dataFolder, const QString& profile) {
    return dataFolder + (profile.isEmpty() ? "/settings.ini" : "/settings-" + profile + ".ini");
}

} // namespace classmate
