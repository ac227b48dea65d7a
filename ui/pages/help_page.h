#pragma once

#include <QWidget>

namespace classmate {

/// The learner's page of the manual, in the language in use.
QWidget* makeHelpPage();

} // namespace classmate
