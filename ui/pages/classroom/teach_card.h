#pragma once

#include "core/activities/classroom/class_activity.h"
#include "ui/pages/page_context.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace classmate {

class Faces;
class OwlPicture;

/// What to teach next, who needs it, and a position in which one of them went wrong.
class TeachCard : public QFrame {
    Q_OBJECT

public:
    explicit TeachCard(const PageContext& context);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showExample(const std::vector<ClassMistake>& mistakes);

    Session& session_;
    ClassActivity& activity_;
    OwlPicture* owl_;
    QLabel* title_;
    QLabel* reason_;
    Faces* faces_;
    QPushButton* lesson_;
    QPushButton* mistakes_;
    QPushButton* board_ = nullptr;
    std::vector<ClassMistake> shown_;
};

} // namespace classmate
