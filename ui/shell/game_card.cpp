#include "ui/shell/game_card.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/ladder.h"
#include "ui/opponents/people.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/history_words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui::shell {
namespace {

/// A picture that fills its space, cropped instead of stretched.
class CoverPicture : public QWidget {
public:
    explicit CoverPicture(QString name) : name_(std::move(name))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF picture({}, QSizeF(16, 9).scaled(size(), Qt::KeepAspectRatioByExpanding));
        picture.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        art_.draw(painter, name_, picture);
    }

private:
    QString name_;
    kit::Art art_;
};

/// Room for two lines, so that the two cards stay level and nothing jumps when the text changes.
QLabel* twoLines(QLabel* label, Qt::Alignment alignment)
{
    label->setAlignment(alignment);
    label->setMinimumHeight(2 * label->fontMetrics().lineSpacing());
    return label;
}

} // namespace

GameCard::GameCard(storage::GameKind kind, kit::Preferences& preferences,
                   std::optional<storage::GameSummary> unfinished)
    : kind_(kind), preferences_(preferences), unfinished_(std::move(unfinished)),
      ladder_(new opponents::Ladder(kind, opponents::Lettering::None)),
      opponent_(kit::makeLabel({}, kit::TextRole::Heading)),
      record_(kit::makeLabel({}, kit::TextRole::Muted)), play_(kit::makeMainButton({})),
      rules_(kit::makeLabel({}, kit::TextRole::Muted)), change_(kit::makeLink({}))
{
    setAccessibleName(moduleOf(kind).title());
    change_->setAccessibleName(tr("New game…"));
    change_->setAccessibleDescription(accessibleName());
    layOut();
    ladder_->setPeople(opponents::rememberedNames(preferences));
    ladder_->choose(unfinished_ ? unfinished_->opponent : opponents::rememberedOpponent(preferences, kind));
    refresh();

    connect(ladder_, &opponents::Ladder::changed, this, [this] {
        opponents::rememberOpponent(preferences_, kind_, ladder_->chosen());
        refresh();
    });
    connect(play_, &QPushButton::clicked, this,
            [this] { emit continuing() ? resumeRequested(kind_) : playRequested(kind_); });
    connect(change_, &QPushButton::clicked, this, [this] {
        opponents::rememberOpponent(preferences_, kind_, ladder_->chosen());
        emit newGameRequested(kind_);
    });
}

void GameCard::layOut()
{
    const GameModule& game = moduleOf(kind_);
    opponent_->setWordWrap(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(twoLines(rules_, Qt::AlignVCenter), 1);
    foot->addWidget(change_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 6);
    column->setSpacing(4);
    auto* cover = new CoverPicture(game.cover());
    column->addWidget(cover, 1);
    column->addWidget(kit::makeLabel(game.title(), kit::TextRole::Title));
    column->addWidget(twoLines(kit::makeLabel(game.blurb()), Qt::AlignTop));
    column->addSpacing(6);
    column->addWidget(ladder_);
    column->addSpacing(2);
    column->addWidget(opponent_);
    column->addWidget(twoLines(record_, Qt::AlignTop));
    column->addWidget(play_);
    column->addLayout(foot);
    if (kind_ == storage::GameKind::War)
        addCampaign(*cover); // Last, to come last for Tab.
}

// On the picture, so that the two cards stay level.
void GameCard::addCampaign(QWidget& cover)
{
    QPushButton* campaign = kit::makeButton(tr("Campaign"));
    campaign->setToolTip(tr("Ten missions of State of War."));
    campaign->setAccessibleDescription(campaign->toolTip());
    offer_ = kit::makeButton(tr("New? Try a guided battle"));
    offer_->hide();
    connect(campaign, &QPushButton::clicked, this, &GameCard::campaignRequested);
    connect(offer_, &QPushButton::clicked, this, &GameCard::firstMissionRequested);
    auto* column = new QVBoxLayout(&cover);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(campaign, 0, Qt::AlignRight);
    column->addWidget(offer_, 0, Qt::AlignRight);
    column->addStretch();
}

void GameCard::setStandings(const storage::Standings& standings)
{
    ladder_->setStandings(standings);
    if (offer_ != nullptr)
        offer_->setVisible(standings.newTo(kind_) && !standings.campaign().won(1) && !unfinished_);
    refresh();
}

void GameCard::keyPressEvent(QKeyEvent* event)
{
    if (ladder_->isAncestorOf(focusWidget()) &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        play_->click();
    else
        kit::Card::keyPressEvent(event);
}

bool GameCard::continuing() const
{
    return unfinished_ && unfinished_->opponent == ladder_->chosen();
}

void GameCard::refresh()
{
    const opponents::Profile profile = opponents::profileOf(ladder_->chosen());
    QStringList who{profile.name, profile.difficulty};
    who.removeAll(QString());
    opponent_->setText(who.join(" · "));
    const QString score = ladder_->score();
    record_->setText(score.isEmpty() ? profile.manner : tr("Your record: %1").arg(score));

    play_->setText(continuing() ? tr("Continue") : tr("Play", "start a game"));
    change_->setText(continuing() ? tr("New game…") : tr("Change…"));
    //: %1 is the name of the rules.
    rules_->setText(continuing()
                        ? tr("Unfinished: %1").arg(history::HistoryWords::rules(*unfinished_))
                        : history::HistoryWords::rules(moduleOf(kind_).rememberedRules(preferences_)));
    play_->setAccessibleDescription(QStringList{accessibleName(), profile.name, rules_->text()}.join(", "));
}

} // namespace gridfire::ui::shell
