#pragma once

#include "core/activities/homework/homework_message.h"
#include "core/homework/homework.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

// What the teacher's and the learner's views share.
namespace classmate {

QLabel* makeMessageLabel(const char* name);
/// An empty one takes no room.
void showMessage(QLabel& label, const HomeworkMessage& message);

/// Each entry's data is the homework's id. With only one, there is nothing to choose, so it is hidden.
void offerHomework(QComboBox& box, const std::vector<Homework>& all, const QString& chosen, QDate today);

/// Makes the widget a card with that content.
void fillAsCard(QWidget& card, QBoxLayout* content);
/// For content that may be higher than its place.
QWidget* scrolling(QLayout* content);

} // namespace classmate
