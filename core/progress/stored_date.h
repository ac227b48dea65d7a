#pragma once

#include <QDate>
#include <QVariant>

namespace classmate {

inline QString storedDate(QDate date) {
    return date.toString(Qt::ISODate);
}

inline QDate dateIn(const QVariant& stored) {
    return QDate::fromString(stored.toString(), Qt::ISODate);
}

} // namespace classmate
