#pragma once

#include "core/problems/solution_book.h"

namespace classmate {

/// The key is the main line. Other keys, defences and failed tries are variations.
QByteArray solutionAsPgn(const SolutionBook& book);

/// A page that needs no other file.
QByteArray solutionAsHtml(const SolutionBook& book, const QByteArray& diagramPng);

} // namespace classmate
