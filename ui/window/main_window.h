#pragma once

#include "ui/pages/page_context.h"
#include "ui/panels/narrator.h"
#include "ui/theme/styler.h"

#include <QWidget>

namespace classmate {

class PageStack;
class Rail;

/// A view of a session: the rail, and the page on which the person is.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// The names of the control that has the keyboard and of what it is in, outermost first.
    [[nodiscard]] QStringList focusPath() const;
    void focusOn(const QStringList& path);
    void rememberGeometry();
    /// Where the very first window goes, in the free part of a screen.
    static QRect firstPlaceOn(const QRect& screen);

    [[nodiscard]] const Sounds& sounds() const { return sounds_; }
    [[nodiscard]] Narrator& narrator() { return narrator_; }

protected:
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void followSession();
    void togglePresenting();
    void followPresenting();
    void applyTheme();

    Session& session_;
    Theme theme_;
    Styler styler_{theme_, *this};
    Sounds sounds_{session_.settings()};
    Narrator narrator_{session_.settings(), *this};
    PageContext context_{session_, session_.settings(), theme_, sounds_};
    /// As it was before the presentation, while there is one.
    std::optional<Qt::WindowStates> usualState_;
    Rail* rail_ = nullptr;
    PageStack* pages_ = nullptr;
};

} // namespace classmate
