#include "ui/puzzle/puzzle_menu.h"

#include "puzzle/play/match.h"
#include "puzzle/rules/code.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/calendar_page.h"
#include "ui/puzzle/entry_page.h"
#include "ui/puzzle/print/print_dialog.h"
#include "ui/puzzle/starting.h"
#include "ui/shell/main_window.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire::ui::puzzle_view {

PuzzleMenu::PuzzleMenu(shell::MainWindow& window, QWidget* parent) : QMenu(tr("Pu&zzles"), parent)
{
    const auto onShow = [&window] {
        return window.navigator().shownKind() == puzzle::Body::kind() ? window.navigator().shownRecord()
                                                                      : std::nullopt;
    };
    addAction(tr("&Today's puzzle"), &window, [&window] { playDaily(window, QDate::currentDate()); });
    addAction(tr("C&alendar"), &window, [&window] { showCalendar(window); });
    addAction(tr("T&ype one in"), &window, [&window] { showEntry(window); });
    addAction(tr("&Lesson"), &window, [&window] { window.launcher().askToStart(puzzle::lessonRecord()); });
    addSeparator();
    QAction* restart = addAction(tr("&Start over"), &window, [&window] {
        if (auto* match = dynamic_cast<puzzle::Match*>(window.controller().match()))
            match->goBackTo(0);
    });
    QAction* copy = addAction(tr("&Copy as a code"), &window, [&window, onShow] {
        if (const auto record = onShow())
            copyCode(*window.centralWidget(), record->body.as<puzzle::Body>().puzzle);
    });
    addAction(tr("&Print or save as PDF…"), &window,
              [&window, onShow] { (new PrintDialog(onShow(), window.preferences(), &window))->open(); });
    connect(this, &QMenu::aboutToShow, this, [&window, restart, copy, onShow] {
        copy->setEnabled(onShow().has_value());
        restart->setEnabled(onShow() && window.navigator().showsMatch() &&
                            window.controller().match()->underWay());
    });
}

void PuzzleMenu::copyCode(QWidget& page, const puzzle::Puzzle& puzzle)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(toCode(puzzle)));
    page.findChild<kit::StatusLine*>()->setDetail(
        tr("The code is copied. A friend can paste it into Gridfire with Ctrl+V."));
}

} // namespace gridfire::ui::puzzle_view
