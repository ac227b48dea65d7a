#pragma once

#include <QString>

namespace classmate {

/// What has just been done, or has gone wrong, in whole sentences.
struct HomeworkMessage {
    QString text;
    bool isError = false;
};

} // namespace classmate
