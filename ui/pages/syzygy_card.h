#pragma once

#include "core/settings/settings.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace classmate {

/// The part of Settings that names a folder of Syzygy files.
class SyzygyCard : public QFrame {
    Q_OBJECT

public:
    explicit SyzygyCard(Settings& settings);

private:
    /// Takes up what is in the field, or says what is wrong with it.
    void use();

    Settings& settings_;
    QLineEdit* folder_ = new QLineEdit;
    QLabel* message_;
};

} // namespace classmate
