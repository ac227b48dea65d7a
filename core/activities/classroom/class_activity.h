#pragma once

#include <QObject>

namespace classmate {

/// How the class is getting on.
class ClassActivity : public QObject {
    Q_OBJECT
};

} // namespace classmate
