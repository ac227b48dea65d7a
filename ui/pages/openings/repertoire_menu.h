#pragma once

#include "core/activities/openings/openings_activity.h"
#include "core/session/session.h"

#include <QMenu>

namespace classmate {

/// The ways into and out of the repertoire that is on show. Their keys work wherever `page` has the focus.
class RepertoireMenu : public QMenu {
    Q_OBJECT

public:
    RepertoireMenu(Session& session, QWidget& page);

private:
    void askToImport();
    void askToExport();

    OpeningsActivity& openings_;
};

} // namespace classmate
