<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Levels</name>
    <message>
        <source>First Push</source>
        <translation>第一推</translation>
    </message>
    <message>
        <source>Walk into a crate to push it onto the goal.</source>
        <translation>朝箱子走过去，把它推到目标点上。</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>绕个圈</translation>
    </message>
    <message>
        <source>Walk round a crate to push it from the other side.</source>
        <translation>绕到箱子另一边，换个方向推。</translation>
    </message>
    <message>
        <source>Stop Short</source>
        <translation>适可而止</translation>
    </message>
    <message>
        <source>Stop in time: corners and walls can trap a crate.</source>
        <translation>别推过头：墙角和墙边会困住箱子。</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Fill the far goal first, or you will block the way.</source>
        <translation>先填最里面的目标点，不然会堵住路。</translation>
    </message>
    <message>
        <source>Elbow Room</source>
        <translation>以退为进</translation>
    </message>
    <message>
        <source>Push a crate away from its goal first to make room.</source>
        <translation>先把箱子推远一些，腾出地方。</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>挡门箱</translation>
    </message>
    <message>
        <source>A crate that is on a goal may have to move off it.</source>
        <translation>已经到位的箱子，有时也得挪开。</translation>
    </message>
    <message>
        <source>Three Abreast</source>
        <translation>三箱并排</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>纸风车</translation>
    </message>
    <message>
        <source>Snug Corner</source>
        <translation>小角落</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>磨坊</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Back Room</source>
        <translation>里屋</translation>
    </message>
    <message>
        <source>Long Shelf</source>
        <translation>长货架</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金库</translation>
    </message>
</context>
<context>
    <name>quartet::GameCard</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新游戏</translation>
    </message>
</context>
<context>
    <name>quartet::GameModule</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>最高分：%L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>quartet::GameView</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>or click to carry on</source>
        <translation>或点击画面继续</translation>
    </message>
</context>
<context>
    <name>quartet::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>quartet::HomePage</name>
    <message>
        <source>What shall we play?</source>
        <translation>今天玩点什么？</translation>
    </message>
</context>
<context>
    <name>quartet::MainMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>成绩榜(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
</context>
<context>
    <name>quartet::NavigationBar</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>成绩榜</translation>
    </message>
</context>
<context>
    <name>quartet::NoticeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Quartet cannot write to %1. You can still play, but scores and games will not be kept after you quit.</source>
        <translation>Quartet 无法写入 %1。你仍然可以玩，但退出后成绩和进度不会保留。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Quartet and is left untouched. You can still play, but nothing will be kept after you quit.</source>
        <translation>%1 来自更新版本的 Quartet，因此保持原样。你仍然可以玩，但退出后成绩和进度不会保留。</translation>
    </message>
    <message>
        <source>Quartet cannot read %1 (%2). You can still play, but scores and games may not be kept.</source>
        <translation>Quartet 无法读取 %1（%2）。你仍然可以玩，但成绩和进度可能不会保留。</translation>
    </message>
    <message>
        <source>Saving to %1 failed (%2). What was saved before is safe.</source>
        <translation>保存到 %1 失败（%2）。之前保存的内容不受影响。</translation>
    </message>
    <message>
        <source>The saved game could not be resumed (%1), so here is a new one.</source>
        <translation>无法继续已保存的游戏（%1），已为你新开一局。</translation>
    </message>
</context>
<context>
    <name>quartet::PlayPage</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>quartet::RecordsPage</name>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Finish a game, and your best results will appear here.</source>
        <translation>玩完一局，你的最好成绩就会出现在这里。</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>玩%1</translation>
    </message>
</context>
<context>
    <name>quartet::ScoreDialog</name>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>原纪录</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
</context>
<context>
    <name>quartet::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>quartet::SetupDialog</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Module</name>
    <message>
        <source>Lead the mother through ripe fruit to pick it up. Fruit is ripe once it has let go of its anemone.</source>
        <translation>带着鱼妈妈游过成熟的果实就能采到它。果实离开海葵就成熟了。</translation>
    </message>
    <message>
        <source>Touch the baby to feed it: each fruit you carry scores 10 points, and a blue star doubles the whole load.</source>
        <translation>碰到鱼宝宝就能喂它：每颗果实得 10 分，采到蓝色星星则这一趟得分翻倍。</translation>
    </message>
    <message>
        <source>The ring around the baby shrinks as it grows hungry. When the ring is gone, the game is over.</source>
        <translation>鱼宝宝越饿，身边的圆环就越短。圆环消失，游戏结束。</translation>
    </message>
    <message>
        <source>The baby is slower than you are, so a long dash leaves it far behind.</source>
        <translation>鱼宝宝游得比你慢，冲得太远就会把它甩在后面。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Keep the baby fed for as long as you can</source>
        <translation>别让鱼宝宝饿着，坚持得越久越好</translation>
    </message>
    <message>
        <source>Feed it every %1 seconds</source>
        <translation>每 %1 秒内要喂一次</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>大鱼喂小鱼</translation>
    </message>
    <message>
        <source>Gather fruit and hurry back to your baby.</source>
        <translation>采集果实，赶快回去喂宝宝。</translation>
    </message>
</context>
<context>
    <name>quartet::fish::View</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>携带</translation>
    </message>
    <message>
        <source>Gather fruit, then touch your baby to feed it.</source>
        <translation>采集果实，再碰一碰鱼宝宝来喂它。</translation>
    </message>
    <message>
        <source>or click and lead with the pointer</source>
        <translation>或点击后用鼠标引路</translation>
    </message>
    <message>
        <source>The baby got too hungry</source>
        <translation>鱼宝宝饿坏了</translation>
    </message>
</context>
<context>
    <name>quartet::snake::Module</name>
    <message>
        <source>Each apple is worth one point and makes the snake one segment longer.</source>
        <translation>每吃一个苹果得 1 分，蛇身长一节。</translation>
    </message>
    <message>
        <source>Running into yourself ends the game, and so does the hedge. In Wrap there is no hedge: leave by one edge and come back by the other.</source>
        <translation>撞到自己或树篱，游戏就结束。穿墙模式没有树篱：从一边出去，会从另一边回来。</translation>
    </message>
    <message>
        <source>Quick turns are remembered and taken one a step, so tight U-turns work.</source>
        <translation>连续按下的方向会依次生效，每步一个，所以急转掉头也没问题。</translation>
    </message>
    <message>
        <source>Fill the whole board to win.</source>
        <translation>占满整个场地即获胜。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿墙</translation>
    </message>
    <message>
        <source>Leave by one edge, return by the other</source>
        <translation>从一边出去，从另一边回来</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Hitting the hedge ends the game</source>
        <translation>撞到树篱，游戏结束</translation>
    </message>
    <message>
        <source>A gentle stroll</source>
        <translation>悠闲漫步</translation>
    </message>
    <message>
        <source>A steady pace</source>
        <translation>不紧不慢</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>速度翻倍</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Eat, grow, and stay out of your own way.</source>
        <translation>越吃越长，小心别撞到自己。</translation>
    </message>
</context>
<context>
    <name>quartet::snake::SizeChooser</name>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1 to %2 a side</source>
        <translation>边长 %1 至 %2</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
</context>
<context>
    <name>quartet::snake::View</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Eat apples. Mind the hedge and your tail.</source>
        <translation>吃苹果，小心树篱和自己的尾巴。</translation>
    </message>
    <message>
        <source>Eat apples and mind your tail. Edges wrap.</source>
        <translation>吃苹果，小心自己的尾巴。边界可以穿过。</translation>
    </message>
    <message>
        <source>or swipe to turn</source>
        <translation>或滑动来转向</translation>
    </message>
    <message>
        <source>Into the hedge</source>
        <translation>撞上树篱了</translation>
    </message>
    <message>
        <source>You bit yourself</source>
        <translation>咬到自己了</translation>
    </message>
    <message>
        <source>You filled the board!</source>
        <translation>你占满了整个场地！</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelPicker</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>最佳：%L1 步</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Module</name>
    <message>
        <source>Push every crate onto a goal. A crate that is in place shows a tick.</source>
        <translation>把每个箱子都推到目标点上。到位的箱子会显示对勾。</translation>
    </message>
    <message>
        <source>You can push one crate at a time, and never pull.</source>
        <translation>一次只能推一个箱子，而且不能拉。</translation>
    </message>
    <message>
        <source>A cross marks a crate that can no longer reach a goal. Undo as far as you like: it costs nothing, and Redo brings the moves back, even after a restart.</source>
        <translation>带叉号的箱子已经到不了任何目标点。撤销不限次数，也没有代价；即使重来之后，也能用“重做”找回原来的步骤。</translation>
    </message>
    <message>
        <source>Each level keeps its position, so you can try another and come back.</source>
        <translation>每一关都会保存进度，可以先玩别的关卡再回来。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>No clock, and unlimited undo</source>
        <translation>不计时，可无限撤销</translation>
    </message>
    <message>
        <source>One new idea a level</source>
        <translation>每关学一个新技巧</translation>
    </message>
    <message>
        <source>Plan a few pushes ahead</source>
        <translation>需要多想几步</translation>
    </message>
    <message>
        <source>Tight rooms, long plans</source>
        <translation>空间狭小，步步为营</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>第 %1 关 %2</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>其他关卡</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>已通关：%1 / %2</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Push every crate home. Think first.</source>
        <translation>把箱子都推到位，三思而后行。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::View</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Push every crate onto a goal.</source>
        <translation>把每个箱子都推到目标点上。</translation>
    </message>
    <message>
        <source>walk and push</source>
        <translation>行走、推箱</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>A crate is stuck. Undo, or restart the level.</source>
        <translation>有箱子卡住了。请撤销，或重来本关。</translation>
    </message>
    <message>
        <source>Level solved!</source>
        <translation>过关！</translation>
    </message>
</context>
</TS>
