#pragma once

#include "core/activities/destination.h"

#include <QObject>

namespace classmate {

class Session;

/// Where the person is, and the way to each `Destination`: it readies the controller, and turns to its page.
class Router : public QObject {
    Q_OBJECT

public:
    explicit Router(Session& session) : session_(session) {}

    void go(const Destination& destination);
    /// Leaves the page's controller as it is.
    void turnTo(Page page);

    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] ClassView classView() const { return classView_; }

signals:
    /// For controllers. Also if the page has stayed the same.
    void turned();
    /// The same for views, once the controllers have followed.
    void arrived();

private:
    void open(const ToFile& file);
    void open(const ToText& pasted);
    void open(const ToGamesOf& wanted);
    void open(const ToAnalysis& wanted);
    void open(Page page);
    void open(ToLastPlace wanted);
    void open(const ToLesson& lesson);
    void open(ToPuzzles wanted);
    void open(ToSkill wanted);
    void open(ToPlacement wanted);
    void open(ToOwnMistakes wanted);
    void open(ToOpeningDrill wanted);
    void open(ToGameAtLevel game);
    void open(const ToGameFrom& game);
    void open(const ToSparring& game);
    void open(const ToOwnGame& game);
    void open(ClassView view);
    void open(const ToHomework& wanted);
    void open(const ToNewExercise& wanted);

    Session& session_;
    Page page_ = Page::play;
    ClassView classView_ = ClassView::table;
};

} // namespace classmate
