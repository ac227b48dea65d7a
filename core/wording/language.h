#pragma once

#include <QString>

namespace classmate {

/// Words everything in the language with that code, or the system's if the code is empty.
/// English fills the gaps. False if a language was asked for and there is no translation into it.
bool useLanguage(const QString& code = {});

} // namespace classmate
