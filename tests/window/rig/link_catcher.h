#pragma once

#include <QDesktopServices>
#include <QObject>
#include <QUrl>

#include <array>

namespace classmate::test {

/// While it lives, no link opens a browser or a viewer.
class LinkCatcher : public QObject {
    Q_OBJECT

public:
    LinkCatcher() {
        for (const char* scheme : schemes) {
            QDesktopServices::setUrlHandler(scheme, this, "caught");
        }
    }
    Q_DISABLE_COPY_MOVE(LinkCatcher)
    ~LinkCatcher() override {
        for (const char* scheme : schemes) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

signals:
    void caught(const QUrl& link);

private:
    static constexpr std::array schemes{"http", "https", "file"};
};

} // namespace classmate::test
