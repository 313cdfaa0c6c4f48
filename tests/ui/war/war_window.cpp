#include "war_window.h"

#include "ui/kit/widgets/move_log.h"
#include "war/record/body.h"
#include "war/rules/notation.h"

#include <QApplication>

namespace gridfire::test {
namespace {

const char* const kField = "Battlefield";

} // namespace

WarWindow::WarWindow(const storage::Record& record)
{
    // Nobody presses End turn on purpose twice within a double click, but a test does.
    QApplication::setDoubleClickInterval(0);
    window().controller().start(record);
    settle();
}

ui::kit::Page& WarWindow::page() const
{
    return dynamic_cast<ui::kit::Page&>(*window().centralWidget());
}

ui::war_view::BattlefieldScene& WarWindow::scene() const
{
    return dynamic_cast<ui::war_view::BattlefieldScene&>(board(kField).boardScene());
}

void WarWindow::click(Cell cell, Qt::MouseButton mouseButton)
{
    clickCell(kField, cell, mouseButton);
}

void WarWindow::clickWith(std::string_view cell, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, centreOf(kField, warCell(cell)));
    settle();
}

void WarWindow::doubleClick(std::string_view cell) const
{
    const int interval = QApplication::doubleClickInterval();
    QApplication::setDoubleClickInterval(400);
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, centreOf(kField, warCell(cell)));
    QApplication::setDoubleClickInterval(interval);
    settle();
}

void WarWindow::drag(std::string_view from, std::string_view to) const
{
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, centreOf(kField, warCell(from)));
    hover("H1");
    hover(to);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, centreOf(kField, warCell(to)));
    settle();
}

void WarWindow::hover(Cell cell) const
{
    QTest::mouseMove(window().windowHandle(), centreOf(kField, cell));
    settle();
}

QString WarWindow::label(std::string_view cell) const
{
    return cellLabel(kField, warCell(cell));
}

QStringList WarWindow::log() const
{
    const auto* list = page().findChild<ui::kit::MoveLog*>();
    QStringList lines;
    for (int row = 0; row < list->count(); ++row)
        lines << list->item(row)->text();
    return lines;
}

std::string WarWindow::lastMove() const
{
    const storage::Record record = this->record();
    return toText(record.body.as<storage::WarBody>().moves.back());
}

QImage WarWindow::picture() const
{
    return board(kField).grab().toImage();
}

} // namespace gridfire::test
