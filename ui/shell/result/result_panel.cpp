#include "ui/shell/result/result_panel.h"

#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/result/result_card.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace gridfire::ui::result {
namespace {

constexpr int kEdge = 8;

} // namespace

ResultPanel::ResultPanel(storage::Record record, GameResult result, const QString& dataFolder,
                         control::Caches& caches, kit::Page& page)
    : QWidget(&page), page_(page), record_(std::move(record)), result_(std::move(result)),
      card_(new ResultCard(withLatest(result_, record_, standings_), this)),
      score_(kit::makeLabel({}, kit::TextRole::Heading)), bar_(makeBar()), column_(new QWidget(this))
{
    hide();
    page.installEventFilter(this);
    auto* stack = new QVBoxLayout(column_);
    stack->setContentsMargins({});
    stack->addWidget(card_, 4);
    if (record_.network)
        stack->addWidget(new kit::ConversationRoom, 1);
    auto* frame = new QVBoxLayout(this);
    frame->setSizeConstraint(QLayout::SetNoConstraint);
    frame->addWidget(column_);
    frame->addWidget(bar_);
    connect(card_, &ResultCard::foldRequested, this, &ResultPanel::fold);
    opponents::readStandings(*this, dataFolder, [this](const storage::Standings& standings) {
        standings_ = standings;
        retell();
    });
    if (result_.findFacts)
        findFacts(caches);
}

QWidget* ResultPanel::makeBar()
{
    auto* bar = new kit::Card(this);
    QPushButton* unfold = kit::makeButton(tr("Result"));
    rematch_ = kit::makeButton(againText(result_));
    rematch_->setDefault(true);
    connect(unfold, &QPushButton::clicked, this, &ResultPanel::open);
    connect(rematch_, &QPushButton::clicked, card_, &ResultCard::rematchRequested);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 3, 3, 3);
    row->addWidget(score_, 1);
    row->addWidget(unfold);
    row->addWidget(rematch_);
    return bar;
}

void ResultPanel::findFacts(control::Caches& caches)
{
    judge_.run(result_.findFacts(caches), [this](const std::vector<Fact>& facts) {
        result_.facts = facts;
        retell();
    });
}

void ResultPanel::catchUp(const storage::Record& record, Rematch rematch)
{
    record_ = record;
    card_->showRematch(rematch);
    dressRematchButton(*rematch_, rematch);
    retell();
}

void ResultPanel::retell()
{
    const GameResult result = withLatest(result_, record_, standings_);
    card_->present(result);
    score_->setText(result.keepsScore() ? scoreLine(result) : result.headline);
}

void ResultPanel::openSoon(const kit::Preferences& preferences)
{
    const bool motion = preferences.get(kit::kMotionSetting);
    const auto pause = (motion ? 2 : 1) * kit::beatOf(preferences.get(kit::kSpeedSetting));
    if (result_.summary.surrendered) {
        open();
        return;
    }
    QTimer::singleShot(pause, this, [this, motion] {
        open();
        if (motion)
            card_->throwConfetti();
    });
}

void ResultPanel::open()
{
    column_->show();
    show();
    kit::offerFocus(*card_);
    setFolded(false);
}

void ResultPanel::fold()
{
    bar_->show();
    bar_->findChild<QPushButton*>()->setFocus();
    setFolded(true);
}

void ResultPanel::setFolded(bool folded)
{
    folded_ = folded;
    column_->setVisible(!folded);
    bar_->setVisible(folded);
    if (QWidget* side = page_.sidePanel())
        side->setVisible(folded);
    place();
}

void ResultPanel::place()
{
    const int line = fontMetrics().height();
    const int across =
        std::max(std::clamp(page_.width() * 3 / 10, 17 * line, 24 * line), card_->minimumSizeHint().width());
    const QMargins room =
        folded_ ? QMargins(0, 0, 0, bar_->sizeHint().height() + kEdge) : QMargins(0, 0, across + kEdge, 0);
    page_.setContentsMargins(room);
    layout()->setContentsMargins(folded_ ? QMargins(kEdge, 0, kEdge, kEdge)
                                         : QMargins(0, kEdge, kEdge, kEdge));
    const QRect rest = page_.contentsRect();
    setGeometry(folded_ ? page_.rect().adjusted(0, rest.height(), 0, 0)
                        : page_.rect().adjusted(rest.width(), 0, 0, 0));
}

bool ResultPanel::eventFilter(QObject* /*page*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void ResultPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (folded_)
        open();
    else
        fold();
}

} // namespace gridfire::ui::result
