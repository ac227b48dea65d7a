#pragma once

#include <QJsonObject>

// Those of a profile's settings that mean the same on another computer, as JSON.
namespace classmate {

QJsonObject packSettings(const QString& path);

/// Adds them to the file, whose other settings stay.
void unpackSettings(const QString& path, const QJsonObject& packed);

} // namespace classmate
