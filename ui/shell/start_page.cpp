#include "ui/shell/start_page.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_card.h"
#include "ui/shell/games/game_list.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace gridfire::ui::shell {

StartPage::StartPage(MainWindow& window) : window_(window)
{
    const int line = fontMetrics().height();
    auto* cards = new QVBoxLayout(new QWidget);
    cards->setContentsMargins({});
    cards->setSpacing(8);
    for (const storage::GameKind kind : storage::allGames())
        cards->addWidget(new GameCard(kind, window), 1);

    auto* content = new QWidget;
    content->setMaximumSize(96 * line, static_cast<int>(5 + 17 * storage::allGames().size()) * line);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 4, 12, 10);
    column->setSpacing(4);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    column->addLayout(row, 1);
    // Tab follows the order of adding: the cards, the unfinished games, the header.
    row->addWidget(kit::makeScrollArea(cards->parentWidget()), 5);
    row->insertWidget(0, new GameList(window, content), 2);
    column->insertLayout(0, makeHeader());
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(content);
}

// Not as a focus proxy: Tab would come round to that, and pass over the picker above it.
void StartPage::focusInEvent(QFocusEvent* /*event*/)
{
    findChild<GameCard*>()->playButton().setFocus();
}

QLayout* StartPage::makeHeader()
{
    QLabel* title = kit::makeLabel("Gridfire", kit::TextRole::Title);
    title->setFont(kit::scaledFont(font(), 2, QFont::Bold));
    auto* header = new QHBoxLayout;
    header->addWidget(title);
    header->addStretch();
    const auto add = [&](QPushButton* button, auto& part, auto request) {
        connect(button, &QPushButton::clicked, &part, request);
        header->addWidget(button);
    };
    add(kit::makeLink(tr("Open…")), window_.files(), &RecordFiles::askToOpen);
    add(kit::makeLink(tr("History")), window_.navigator(), &Navigator::showHistory);
    add(kit::makeLink(tr("Statistics")), window_.navigator(), &Navigator::showStatistics);
    add(kit::makeButton(tr("Join a friend")), window_.launcher(), &Launcher::goToFriends);
    return header;
}

// Reading the history must not compete with the first frame.
void StartPage::paintEvent(QPaintEvent* event)
{
    kit::Page::paintEvent(event);
    if (std::exchange(painted_, true))
        return;
    QTimer::singleShot(0, this, [this] {
        opponents::readStandings(*this, window_.controller().dataFolder(),
                                 [this](const storage::Standings& standings) {
                                     for (GameCard* card : findChildren<GameCard*>())
                                         card->setStandings(standings);
                                 });
    });
}

} // namespace gridfire::ui::shell
