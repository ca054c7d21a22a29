<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Avatar</name>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>小老鼠</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>that is the database itself</source>
        <translation>那就是数据库本身</translation>
    </message>
    <message>
        <source>it comes from a newer version of Quartet</source>
        <translation>它来自更新版本的 Quartet</translation>
    </message>
    <message>
        <source>%1 cannot be replaced</source>
        <translation>无法替换 %1</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>A code has six letters and digits.</source>
        <translation>代码由六个字母或数字组成。</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Please check it again.</source>
        <translation>这个代码有误，请再核对一下。</translation>
    </message>
    <message>
        <source>Zig’s Tangle</source>
        <translation>弯弯的迷阵</translation>
    </message>
    <message>
        <source>Moss on the Walls</source>
        <translation>墙边的苔苔</translation>
    </message>
    <message>
        <source>Dash’s Yard</source>
        <translation>冲冲的小院</translation>
    </message>
    <message>
        <source>Corner Wisp</source>
        <translation>围住悠悠</translation>
    </message>
    <message>
        <source>Rex’s Den</source>
        <translation>霸王的巢穴</translation>
    </message>
    <message>
        <source>Dash’s Long Run</source>
        <translation>冲冲的长跑道</translation>
    </message>
    <message>
        <source>Rex on the Prowl</source>
        <translation>霸王出巡</translation>
    </message>
    <message>
        <source>Ivy’s Courtyard</source>
        <translation>青藤的庭院</translation>
    </message>
    <message>
        <source>Fern’s Study</source>
        <translation>蕨叶的书房</translation>
    </message>
    <message>
        <source>Swift Fins</source>
        <translation>轻快鱼鳍</translation>
    </message>
    <message>
        <source>Big Belly</source>
        <translation>大肚皮</translation>
    </message>
    <message>
        <source>Quick Dash</source>
        <translation>连续冲刺</translation>
    </message>
    <message>
        <source>Wide Mouth</source>
        <translation>大嘴巴</translation>
    </message>
    <message>
        <source>Patient Baby</source>
        <translation>耐心宝宝</translation>
    </message>
    <message>
        <source>Extra Heart</source>
        <translation>多一颗心</translation>
    </message>
    <message>
        <source>Lucky Stars</source>
        <translation>幸运星</translation>
    </message>
    <message>
        <source>Strong Waves</source>
        <translation>强力水波</translation>
    </message>
    <message>
        <source>Thick Skin</source>
        <translation>厚鳞甲</translation>
    </message>
    <message>
        <source>Apple Orchard</source>
        <translation>苹果园</translation>
    </message>
    <message>
        <source>Berry Trail</source>
        <translation>浆果小径</translation>
    </message>
    <message>
        <source>Mouse Meadow</source>
        <translation>田鼠草地</translation>
    </message>
    <message>
        <source>Cave Picnic</source>
        <translation>洞穴野餐</translation>
    </message>
    <message>
        <source>Temple Treasure</source>
        <translation>神庙宝藏</translation>
    </message>
    <message>
        <source>Hide and Squeak</source>
        <translation>吱吱捉迷藏</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Jungle Race</source>
        <translation>丛林赛跑</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>成长的烦恼</translation>
    </message>
    <message>
        <source>Frozen Berries</source>
        <translation>冰冻浆果</translation>
    </message>
    <message>
        <source>Wild Chase</source>
        <translation>疯狂追逐</translation>
    </message>
    <message>
        <source>Guarded Vault</source>
        <translation>戒备森严的宝库</translation>
    </message>
    <message>
        <source>Grand Race</source>
        <translation>大奖赛</translation>
    </message>
    <message>
        <source>Stocktake</source>
        <translation>盘点</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Tidy-up</source>
        <translation>整理仓库</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>一团乱</translation>
    </message>
    <message>
        <source>Late Shift</source>
        <translation>晚班</translation>
    </message>
    <message>
        <source>Freight</source>
        <translation>货运</translation>
    </message>
    <message>
        <source>Tight Spot</source>
        <translation>寸步难行</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>the map is too large for the built-in bots</source>
        <translation>地图太大，内置Bot无法使用</translation>
    </message>
    <message>
        <source>the map is not %1 rows of %2 cells, each &apos;.&apos; or &apos;#&apos;</source>
        <translation>地图应为 %1 行、每行 %2 格，且只含“.”和“#”</translation>
    </message>
    <message>
        <source>the map has a wall on a starting corner</source>
        <translation>地图的出生点上有墙</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no rule set; choose classic or arena</source>
        <translation>没有“%1”这套规则，请选择 classic 或 arena</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>巷道</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>the map&apos;s &apos;%1&apos; is missing, or is no whole number</source>
        <translation>地图缺少“%1”，或它不是整数</translation>
    </message>
    <message>
        <source>line %1 has &apos;%2&apos;, but a map has only &apos;.&apos; and &apos;#&apos;</source>
        <translation>第 %1 行有“%2”，但地图只能由“.”和“#”组成</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the first row has %3</source>
        <translation>第 %1 行有 %2 格，但第一行有 %3 格</translation>
    </message>
    <message>
        <source>the map&apos;s &apos;obstacle&apos; is missing, or is no list</source>
        <translation>地图缺少“obstacle”，或它不是列表</translation>
    </message>
    <message>
        <source>the obstacle at x=%1, y=%2 is off the map</source>
        <translation>x=%1、y=%2 处的障碍在地图之外</translation>
    </message>
    <message>
        <source>the JSON is broken: %1 at byte %2</source>
        <translation>JSON 有误：%1（第 %2 字节）</translation>
    </message>
    <message>
        <source>the map is empty</source>
        <translation>地图是空的</translation>
    </message>
    <message>
        <source>the map is %1 high and %2 wide, but must be 2 to %3 high and 2 to %4 wide inside its outer wall</source>
        <translation>地图高 %1、宽 %2，但外墙以内的高须为 2 至 %3，宽须为 2 至 %4</translation>
    </message>
    <message>
        <source>the moves in the log do not lead to its result</source>
        <translation>日志中的走法与其结果不符</translation>
    </message>
    <message>
        <source>not a Botzone match log: its &apos;log&apos; is missing or empty</source>
        <translation>不是 Botzone 对局日志：缺少“log”，或它是空的</translation>
    </message>
    <message>
        <source>the log goes on, but its match ended on turn %1</source>
        <translation>对局已在第 %1 回合结束，日志却还有后续</translation>
    </message>
    <message>
        <source>the log has no answer of player %1 on turn %2</source>
        <translation>日志缺少玩家 %1 在第 %2 回合的回复</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it is a database</source>
        <translation>这是一个数据库</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First Push</source>
        <translation>小试牛刀</translation>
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
    <message>
        <source>Side by Side</source>
        <translation>肩并肩</translation>
    </message>
    <message>
        <source>Two crates in a row will not move: push them apart first.</source>
        <translation>两个箱子连在一起推不动，先把它们分开。</translation>
    </message>
    <message>
        <source>Along the Wall</source>
        <translation>沿墙走</translation>
    </message>
    <message>
        <source>A crate against a wall can still slide along it.</source>
        <translation>靠墙的箱子还能沿着墙推。</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>后门</translation>
    </message>
    <message>
        <source>If a crate blocks the door, look for another way round.</source>
        <translation>箱子堵住了门，就找别的路绕过去。</translation>
    </message>
    <message>
        <source>Parking Space</source>
        <translation>临时停放</translation>
    </message>
    <message>
        <source>Park a crate out of the way, and come back for it later.</source>
        <translation>先把箱子停到一边，回头再来推。</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>马鞍</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>手摇铃</translation>
    </message>
    <message>
        <source>Rowing Boat</source>
        <translation>小划艇</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>隔壁</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>书挡</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <translation>小桥</translation>
    </message>
    <message>
        <source>Matchbox</source>
        <translation>火柴盒</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑梯</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>之字路</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>许愿井</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>汽船</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>指南针</translation>
    </message>
    <message>
        <source>Mixing Bowl</source>
        <translation>大碗</translation>
    </message>
    <message>
        <source>Hand Mirror</source>
        <translation>小镜子</translation>
    </message>
    <message>
        <source>Whirligig</source>
        <translation>团团转</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Goalposts</source>
        <translation>球门</translation>
    </message>
    <message>
        <source>Mallet</source>
        <translation>木槌</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>信箱</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>礼帽</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花结</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Face to Face</source>
        <translation>面对面</translation>
    </message>
    <message>
        <source>Cotton Reel</source>
        <translation>线轴</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>插头</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>吊床</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Old Boot</source>
        <translation>旧靴子</translation>
    </message>
    <message>
        <source>Crosstown</source>
        <translation>穿城而过</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <translation>飞碟</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Clothes Peg</source>
        <translation>衣夹</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>三叉戟</translation>
    </message>
    <message>
        <source>Sailing Ship</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>T-Shirt</source>
        <translation>短袖衫</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>金鱼</translation>
    </message>
    <message>
        <source>Table Lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>Sausage Dog</source>
        <translation>腊肠犬</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>火车头</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>皮带扣</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>马蹄铁</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>八字胡</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>拉链</translation>
    </message>
    <message>
        <source>Spinning Top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>Apple Tree</source>
        <translation>苹果树</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>领结</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>图腾</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>大锅</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>Double Garage</source>
        <translation>双车库</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Set Square</source>
        <translation>三角尺</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Radio Mast</source>
        <translation>信号塔</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>柱廊</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面具</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Tea Break</source>
        <translation>茶歇</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Cut Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>回廊</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>满堂红</translation>
    </message>
    <message>
        <source>Seagull</source>
        <translation>海鸥</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>City Gate</source>
        <translation>城门</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>玫瑰窗</translation>
    </message>
    <message>
        <source>First Bites</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Eat the apples and keep clear of the hedge.</source>
        <translation>吃苹果，别撞上树篱。</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>鸭子池塘</translation>
    </message>
    <message>
        <source>Chase the mice, but stay out of the water.</source>
        <translation>去追老鼠，可别掉进水里。</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>越过边界</translation>
    </message>
    <message>
        <source>Leave by one edge and come back in at the other.</source>
        <translation>从一边出去，就会从另一边回来。</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>花坛</translation>
    </message>
    <message>
        <source>Eat every berry on the paths between the beds.</source>
        <translation>吃光花坛间小路上的浆果。</translation>
    </message>
    <message>
        <source>Three Bridges</source>
        <translation>三座桥</translation>
    </message>
    <message>
        <source>Apples grow on both banks. Pick your bridge.</source>
        <translation>两岸都有苹果，挑一座桥过去。</translation>
    </message>
    <message>
        <source>Chase the mice into the tips of the wings.</source>
        <translation>把老鼠赶到翅膀尖上。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>Wind in along one side and out along the other.</source>
        <translation>沿一侧绕进去，再沿另一侧绕出来。</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>大爱心</translation>
    </message>
    <message>
        <source>Each apple makes you three longer. Leave room!</source>
        <translation>每个苹果让你长三节，记得留出空间！</translation>
    </message>
    <message>
        <source>Two Caves</source>
        <translation>两个山洞</translation>
    </message>
    <message>
        <source>Go into one portal to come out of the other.</source>
        <translation>钻进一个传送门，就会从另一个出来。</translation>
    </message>
    <message>
        <source>The Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Portals join the wing tips. Surprise the mice!</source>
        <translation>传送门连着两个翅尖，给老鼠来个突袭！</translation>
    </message>
    <message>
        <source>Old Mine</source>
        <translation>旧矿井</translation>
    </message>
    <message>
        <source>Each tunnel ends in a portal to another one.</source>
        <translation>每条隧道的尽头都有通往另一条的传送门。</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>跳岛</translation>
    </message>
    <message>
        <source>Portals are the only way from island to island.</source>
        <translation>岛与岛之间只能靠传送门来往。</translation>
    </message>
    <message>
        <source>Skull Rock</source>
        <translation>骷髅岩</translation>
    </message>
    <message>
        <source>The eyes are portals. Pop out and surprise a mouse.</source>
        <translation>眼睛是传送门，钻出来吓老鼠一跳。</translation>
    </message>
    <message>
        <source>Your tail blocks the neck. Go back by a portal.</source>
        <translation>尾巴堵住了细口，就走传送门回去。</translation>
    </message>
    <message>
        <source>The Geode</source>
        <translation>水晶球</translation>
    </message>
    <message>
        <source>Clear the shell, then take a portal to the middle.</source>
        <translation>先吃光外壳，再走传送门到中间。</translation>
    </message>
    <message>
        <source>Dripping Cave</source>
        <translation>滴水洞</translation>
    </message>
    <message>
        <source>Drop through the floor to fall from the roof.</source>
        <translation>从地面钻下去，就会从洞顶落下来。</translation>
    </message>
    <message>
        <source>The Short Cut</source>
        <translation>近路</translation>
    </message>
    <message>
        <source>Take the key to open the gates between the orchards.</source>
        <translation>拿到钥匙，打开果园之间的门。</translation>
    </message>
    <message>
        <source>Four Keys</source>
        <translation>四把钥匙</translation>
    </message>
    <message>
        <source>Each key opens a hall. The last opens the burrow.</source>
        <translation>每把钥匙打开一座大厅，最后一把通向洞穴。</translation>
    </message>
    <message>
        <source>Each key opens a new floor, and more room to hunt.</source>
        <translation>每把钥匙打开新的一层，猎场也更大。</translation>
    </message>
    <message>
        <source>The Big Key</source>
        <translation>大钥匙</translation>
    </message>
    <message>
        <source>Open the gates, and a portal joins the two ends.</source>
        <translation>打开门，传送门就把两头连起来。</translation>
    </message>
    <message>
        <source>Hall of Pillars</source>
        <translation>石柱大厅</translation>
    </message>
    <message>
        <source>Open the gates in the outer wall to cut mice off.</source>
        <translation>打开外墙上的门，抄近路截住老鼠。</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>护城河</translation>
    </message>
    <message>
        <source>You grow fast. Open the gates before you fill up!</source>
        <translation>你长得很快，挤满之前快把门打开！</translation>
    </message>
    <message>
        <source>Twin Coils</source>
        <translation>双螺旋</translation>
    </message>
    <message>
        <source>The key to each coil lies deep inside the other.</source>
        <translation>每个螺旋的钥匙都藏在另一个的深处。</translation>
    </message>
    <message>
        <source>Watch the thorn balls roll, and cross behind them.</source>
        <translation>看清刺球怎么滚，从它们后面穿过去。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Thorn balls bounce off your body. Use it as a wall.</source>
        <translation>刺球碰到你的身体会弹开，拿身体当墙吧。</translation>
    </message>
    <message>
        <source>Ice Road</source>
        <translation>冰上公路</translation>
    </message>
    <message>
        <source>Look both ways before you cross for an apple.</source>
        <translation>过去吃苹果之前，先看看两边。</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>Duck between the ice blocks when a thorn ball comes.</source>
        <translation>刺球来了，就躲到冰块之间。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Slip between the arms, and out through the edges.</source>
        <translation>从花瓣之间溜过，再从边上穿出去。</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <translation>溜冰场</translation>
    </message>
    <message>
        <source>Apples lie by the rail. Skate behind the thorn balls.</source>
        <translation>苹果在围栏边，跟在刺球后面滑。</translation>
    </message>
    <message>
        <source>Ski Run</source>
        <translation>滑雪道</translation>
    </message>
    <message>
        <source>Fetch keys from top and bottom, and dodge all the way.</source>
        <translation>到山顶和山脚取钥匙，一路躲闪。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>A New Rival</source>
        <translation>新对手</translation>
    </message>
    <message>
        <source>Eat your share of the apples before the rival does.</source>
        <translation>抢在对手之前吃够苹果。</translation>
    </message>
    <message>
        <source>Turtle Pond</source>
        <translation>乌龟池</translation>
    </message>
    <message>
        <source>A rival is after your mice. Let it chase them to you.</source>
        <translation>对手也在追老鼠，让它把老鼠赶到你这边。</translation>
    </message>
    <message>
        <source>Watering Hole</source>
        <translation>饮水塘</translation>
    </message>
    <message>
        <source>Two rivals, and all the apples grow round the water.</source>
        <translation>有两个对手，苹果都长在水边。</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>垂藤</translation>
    </message>
    <message>
        <source>Rivals leave berries alone, but they get in your way.</source>
        <translation>对手不吃浆果，但会挡你的路。</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>鳄鱼</translation>
    </message>
    <message>
        <source>Race along the jaws. A portal joins nose and neck.</source>
        <translation>沿着大嘴比赛，传送门连着鼻子和脖子。</translation>
    </message>
    <message>
        <source>Long River</source>
        <translation>长河</translation>
    </message>
    <message>
        <source>The bank winds on over every edge. Fetch the keys.</source>
        <translation>河岸蜿蜒越过每条边界，去把钥匙取来。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Snake Kingdom</source>
        <translation>蛇之王国</translation>
    </message>
    <message>
        <source>Unlock all four lands and eat every last berry.</source>
        <translation>打开全部四片土地，吃光每一颗浆果。</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Each point of the crown holds the key to the next.</source>
        <translation>王冠的每个尖角里都有下一个的钥匙。</translation>
    </message>
    <message>
        <source>Woolly Mitten</source>
        <translation>毛线手套</translation>
    </message>
    <message>
        <source>Two rivals and a thorn ball circle the spider. Hurry!</source>
        <translation>两个对手和一个刺球围着蜘蛛转，快！</translation>
    </message>
    <message>
        <source>Thorn balls pour down the slope. Shelter by the ice.</source>
        <translation>刺球从坡上滚滚而下，躲到冰块旁边。</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>心形挂坠</translation>
    </message>
    <message>
        <source>The crates that look finished are the ones in your way.</source>
        <translation>看似已经到位的箱子，恰恰挡着你的路。</translation>
    </message>
    <message>
        <source>Millrace</source>
        <translation>水车渠</translation>
    </message>
    <message>
        <source>Make room at both ends before you settle anything near the middle.</source>
        <translation>先在两端腾出空间，再安放中间附近的箱子。</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>旋转烟花</translation>
    </message>
    <message>
        <source>Each blade opens the way to the next; the same trick serves four times.</source>
        <translation>每片轮叶都通向下一片，同一个窍门要用四次。</translation>
    </message>
    <message>
        <source>Pagoda Roof</source>
        <translation>飞檐</translation>
    </message>
    <message>
        <source>The sides trade crates, so leave the upper goals for late.</source>
        <translation>两侧要交换箱子，上方的目标点留到后面再填。</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>吊闸</translation>
    </message>
    <message>
        <source>Signet Ring</source>
        <translation>印章戒指</translation>
    </message>
    <message>
        <source>Keep the way round the centre open by shifting crates on and off goals.</source>
        <translation>把箱子在目标点上移进移出，让环绕中心的路保持畅通。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇</translation>
    </message>
    <message>
        <source>Barn Owl</source>
        <translation>仓鸮</translation>
    </message>
    <message>
        <source>Belfry</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Paper Boat</source>
        <translation>纸船</translation>
    </message>
    <message>
        <source>One crate shuttles to and fro to let you past the others.</source>
        <translation>来回挪动一个箱子，才能绕过其余的箱子。</translation>
    </message>
    <message>
        <source>Bay Leaf</source>
        <translation>月桂叶</translation>
    </message>
    <message>
        <source>Keep the crates circling in the tip of the leaf until there is room to pack.</source>
        <translation>让箱子在叶尖里兜圈，直到腾出摆放的空间。</translation>
    </message>
    <message>
        <source>Carved Pumpkin</source>
        <translation>南瓜灯</translation>
    </message>
    <message>
        <source>Clear goals before you fill them, and pack from the chin upwards.</source>
        <translation>先腾空目标点再去填，从下巴往上摆。</translation>
    </message>
    <message>
        <source>Triumphal Arch</source>
        <translation>凯旋门</translation>
    </message>
    <message>
        <source>Banquet Hall</source>
        <translation>宴会厅</translation>
    </message>
    <message>
        <source>Pack the middle of the table first; the seats by the doors come last.</source>
        <translation>先摆长桌的中间，靠门的位置留到最后。</translation>
    </message>
    <message>
        <source>Grain Store</source>
        <translation>粮仓</translation>
    </message>
    <message>
        <source>Fill the pit from the bottom, and keep the row between the doors open.</source>
        <translation>从坑底往上填，两扇门之间的那一行要保持畅通。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Settle the lamp room first, and leave the foot of the tower for last.</source>
        <translation>先摆好顶上的灯室，塔基留到最后。</translation>
    </message>
    <message>
        <source>Two Currents</source>
        <translation>双流</translation>
    </message>
    <message>
        <source>A wall parts two crowded streams, and each sends the other a crate.</source>
        <translation>一道墙隔开两股拥挤的水流，双方各送给对方一个箱子。</translation>
    </message>
    <message>
        <source>Flying Fox</source>
        <translation>狐蝠</translation>
    </message>
    <message>
        <source>Finish one wing first, bringing each crate round its far end.</source>
        <translation>先完成一侧的翅膀，让箱子逐个从翼尖绕过来。</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <translation>神仙鱼</translation>
    </message>
    <message>
        <source>The tail is the turning place: crates pass through it both ways.</source>
        <translation>鱼尾是转向的地方，箱子要从那里来回经过。</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Make room in the bowl before you bring the last crates up the stem.</source>
        <translation>先在杯身里腾出空间，再把剩下的箱子沿杯脚推上去。</translation>
    </message>
    <message>
        <source>Buckler</source>
        <translation>小圆盾</translation>
    </message>
    <message>
        <source>The two halves trade a crate across the shield.</source>
        <translation>盾牌的左右两半要互换一个箱子。</translation>
    </message>
    <message>
        <source>The halves meet only along the bottom: send a crate across that way.</source>
        <translation>左右两半只在底部相通，要从那里送一个箱子过去。</translation>
    </message>
    <message>
        <source>Laurel Wreath</source>
        <translation>桂冠</translation>
    </message>
    <message>
        <source>Nearly full is the hard part: keep a gap moving round the ring.</source>
        <translation>快摆满时才最难：要让空位沿着圆环移动。</translation>
    </message>
    <message>
        <source>Lyre</source>
        <translation>里拉琴</translation>
    </message>
    <message>
        <source>Shuffle crates along the two rows, and fill the upper row last.</source>
        <translation>沿着两排来回挪动箱子，最后再填上面一排。</translation>
    </message>
    <message>
        <source>Hawk Moth</source>
        <translation>天蛾</translation>
    </message>
    <message>
        <source>The wings swap a crate through the one row that joins them.</source>
        <translation>两翼只有一行相通，要经由那里互换一个箱子。</translation>
    </message>
    <message>
        <source>Escalator</source>
        <translation>自动扶梯</translation>
    </message>
    <message>
        <source>Turn crates round in the two end rooms before feeding them to the middle.</source>
        <translation>先在两端的房间里给箱子转向，再送往中间。</translation>
    </message>
    <message>
        <source>Container Port</source>
        <translation>集装箱港</translation>
    </message>
    <message>
        <source>Open one route through the yard, and keep a lane free in the store.</source>
        <translation>在堆场里打通一条路线，并在仓库里留出一条通道。</translation>
    </message>
    <message>
        <source>Hermit Crab</source>
        <translation>寄居蟹</translation>
    </message>
    <message>
        <source>Settle the outer goals first, and keep the rest moving round the pillar.</source>
        <translation>先填好外侧的目标点，让其余箱子绕着柱子活动。</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>核桃</translation>
    </message>
    <message>
        <source>Rotate the crates through the same few squares until a way opens.</source>
        <translation>让箱子在同样的几格里轮转，直到出现通路。</translation>
    </message>
    <message>
        <source>Use the lower right room as a siding, again and again.</source>
        <translation>把右下方的房间当作避让处，反复使用。</translation>
    </message>
    <message>
        <source>Amphora</source>
        <translation>双耳瓶</translation>
    </message>
    <message>
        <source>Two crates go from left to right, and the neck is filled early.</source>
        <translation>有两个箱子要从左边去右边，瓶颈处要早些填上。</translation>
    </message>
    <message>
        <source>Let crates change sides, in both directions.</source>
        <translation>让箱子左右换边，两个方向都要换。</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>海马</translation>
    </message>
    <message>
        <source>One crate tours the whole middle before it can rest near its start.</source>
        <translation>有一个箱子要绕遍中部，才能停在起点附近。</translation>
    </message>
    <message>
        <source>Honey Pot</source>
        <translation>蜜罐</translation>
    </message>
    <message>
        <source>Rock the crates at the sides to and fro to get round the full row.</source>
        <translation>来回挪动两侧的箱子，才能绕过中间那一排。</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>渡槽</translation>
    </message>
    <message>
        <source>The left tower is a turntable, and the banks trade a crate.</source>
        <translation>左边的塔楼是转盘，两岸还要互换一个箱子。</translation>
    </message>
    <message>
        <source>A crate at the very top comes down, and another climbs to take its place.</source>
        <translation>最顶上的一个箱子要下来，再由另一个上去接替。</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>风向标</translation>
    </message>
    <message>
        <source>Undo most of your early progress: the hub is for turning crates.</source>
        <translation>先前到位的箱子大多还得移开：中心是用来给箱子转向的。</translation>
    </message>
    <message>
        <source>Two crates make a round trip back to the goals they started on.</source>
        <translation>有两个箱子要绕一圈，再回到起初的目标点。</translation>
    </message>
    <message>
        <source>Nautilus</source>
        <translation>鹦鹉螺</translation>
    </message>
    <message>
        <source>Half done is not half way: much of it has to be unpacked again.</source>
        <translation>摆好一半不等于走完一半：不少箱子还得重新搬开。</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>OwnRows</name>
    <message>
        <source>Yours</source>
        <translation>你的成绩</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>&apos;%1&apos; is not a valid input</source>
        <translation>“%1”不是有效的输入</translation>
    </message>
    <message>
        <source>the game is longer than the limit of %1 steps</source>
        <translation>对局长度超过了 %1 步的上限</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; is missing or invalid</source>
        <translation>字段“%1”缺失或无效</translation>
    </message>
    <message>
        <source>not a Quartet replay: %1 at byte %2</source>
        <translation>不是 Quartet 回放文件：第 %2 字节处有误（%1）</translation>
    </message>
    <message>
        <source>not a Quartet replay: its &apos;format&apos; is not %1</source>
        <translation>不是 Quartet 回放文件：“format”字段不是 %1</translation>
    </message>
    <message>
        <source>the replay was written by a newer version of Quartet</source>
        <translation>这个回放来自更新版本的 Quartet</translation>
    </message>
    <message>
        <source>its moves do not lead to its position</source>
        <translation>操作记录与保存的局面不符</translation>
    </message>
    <message>
        <source>not a Quartet replay: it has more than the limit of %1 JSON values</source>
        <translation>不是 Quartet 回放文件：JSON 值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>not a Quartet replay: it is empty</source>
        <translation>不是 Quartet 回放文件：内容为空</translation>
    </message>
    <message>
        <source>with undo and redo, the game is longer than the limit of %1 moves</source>
        <translation>连同撤销和重做，对局长度超过了 %1 步的上限</translation>
    </message>
    <message>
        <source>the actions cannot be read from &apos;%1&apos; on</source>
        <translation>从“%1”起的动作无法读取</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>version %1 of the %2 rules is unknown to this version of Quartet</source>
        <translation>当前版本的 Quartet 不支持 %2 的第 %1 版规则</translation>
    </message>
    <message>
        <source>%1 has no mode &apos;%2&apos;</source>
        <translation>%1 没有“%2”模式</translation>
    </message>
    <message>
        <source>there is no game &apos;%1&apos;; choose from %2</source>
        <translation>没有名为“%1”的游戏，可选的有 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no move in this game</source>
        <translation>“%1”不是这个游戏中的走法</translation>
    </message>
    <message>
        <source>the mode &apos;%1&apos; has no option &apos;%2&apos; with the value &apos;%3&apos;</source>
        <translation>模式“%1”没有值为“%3”的选项“%2”</translation>
    </message>
    <message>
        <source>the mode &apos;%1&apos; cannot be played by %2</source>
        <translation>模式“%1”不能由 %2 人来玩</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the date of a game of the day</source>
        <translation>“%1”不是每日一局的日期</translation>
    </message>
    <message>
        <source>there is no tide &apos;%1&apos;; they run from 1-1 to 2-8</source>
        <translation>没有“%1”这一潮；潮汐从 1-1 到 2-8</translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message>
        <source>&apos;%1&apos; is no board size from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的场地大小</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no length from 1 to %2</source>
        <translation>“%1”不是 1 到 %2 之间的长度</translation>
    </message>
    <message>
        <source>The Lawn</source>
        <translation>草坪</translation>
    </message>
    <message>
        <source>Four Ponds</source>
        <translation>四个池塘</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Hall of Columns</source>
        <translation>圆柱大厅</translation>
    </message>
    <message>
        <source>The Rink</source>
        <translation>冰场</translation>
    </message>
    <message>
        <source>The Crossing</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>护城河</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>灌木丛</translation>
    </message>
    <message>
        <source>line %1: the board has no snake; place one of ^ &gt; v &lt;</source>
        <translation>第 %1 行：棋盘上没有蛇，请放一个 ^ &gt; v &lt;</translation>
    </message>
    <message>
        <source>line %1: &apos;%2&apos; means nothing on a board</source>
        <translation>第 %1 行：“%2”在棋盘上没有含义</translation>
    </message>
    <message>
        <source>line %1: the row is %2 wide, but the first row is %3</source>
        <translation>第 %1 行：这一排宽 %2，而第一排宽 %3</translation>
    </message>
    <message>
        <source>line %1: the board is %2x%3, but a side must be from %4 to %5</source>
        <translation>第 %1 行：棋盘为 %2x%3，而边长须在 %4 到 %5 之间</translation>
    </message>
    <message>
        <source>line %1: there is a second snake; a rival is N, E, S or W</source>
        <translation>第 %1 行：出现了第二条蛇，对手请用 N、E、S 或 W</translation>
    </message>
    <message>
        <source>line %1: there are more than %2 rivals</source>
        <translation>第 %1 行：对手超过 %2 个</translation>
    </message>
    <message>
        <source>line %1: there are more than %2 thorn balls</source>
        <translation>第 %1 行：刺球超过 %2 个</translation>
    </message>
    <message>
        <source>line %1: portal %2 must be on the board exactly twice</source>
        <translation>第 %1 行：传送门 %2 必须恰好出现两次</translation>
    </message>
    <message>
        <source>line %1: gate %2 has no key %3</source>
        <translation>第 %1 行：门 %2 没有钥匙 %3</translation>
    </message>
    <message>
        <source>line %1: a snake needs two free cells behind its head</source>
        <translation>第 %1 行：蛇头后面需要两个空格</translation>
    </message>
    <message>
        <source>line %1: &apos;%2&apos; is no whole number from %3 to %4</source>
        <translation>第 %1 行：“%2”不是 %3 到 %4 之间的整数</translation>
    </message>
    <message>
        <source>line %1: the text is longer than the limit of %2 bytes</source>
        <translation>第 %1 行：文字超过了 %2 字节的上限</translation>
    </message>
    <message>
        <source>line %1: &apos;%2&apos; is not one of %3</source>
        <translation>第 %1 行：“%2”不在以下之列：%3</translation>
    </message>
    <message>
        <source>line %1: apples, race and mice take a number; other goals take none</source>
        <translation>第 %1 行：apples、race 和 mice 后面要跟数字，其他目标不用</translation>
    </message>
    <message>
        <source>line %1: a race needs a rival</source>
        <translation>第 %1 行：比赛需要一个对手</translation>
    </message>
    <message>
        <source>line %1: the snake has no room to go round in</source>
        <translation>第 %1 行：蛇没有可以绕圈的空间</translation>
    </message>
    <message>
        <source>line %1: this goal needs a %2 on the board</source>
        <translation>第 %1 行：这个目标需要棋盘上有 %2</translation>
    </message>
    <message>
        <source>line %1: the snake cannot get to the %2 in column %3</source>
        <translation>第 %1 行：蛇到不了第 %3 列的 %2</translation>
    </message>
    <message>
        <source>line %1: the level has a &apos;%2&apos; line already</source>
        <translation>第 %1 行：这一关已经有“%2”行了</translation>
    </message>
    <message>
        <source>line %1: the level has no board</source>
        <translation>第 %1 行：这一关没有棋盘</translation>
    </message>
    <message>
        <source>line %1: the level needs a goal, such as &apos;Goal: apples 12&apos;</source>
        <translation>第 %1 行：这一关需要一个目标，例如“Goal: apples 12”</translation>
    </message>
    <message>
        <source>there is no arena &apos;%1&apos;</source>
        <translation>没有名为“%1”的场地</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no target from 1 to %2</source>
        <translation>“%1”不是 1 到 %2 之间的目标分</translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message>
        <source>the board is larger than the limit of %1 squares a side</source>
        <translation>关卡的边长超过了 %1 格的上限</translation>
    </message>
    <message>
        <source>the board needs as many boxes as goals, and at least one, but has %1 and %2</source>
        <translation>箱子和目标点必须一样多且至少各一个，现在有 %1 个箱子、%2 个目标点</translation>
    </message>
    <message>
        <source>row %1 of the board holds a character that is no Sokoban square</source>
        <translation>关卡第 %1 行含有推箱子不认识的字符</translation>
    </message>
    <message>
        <source>the board needs one keeper but has %1</source>
        <translation>关卡需要恰好一名搬运工，现在有 %1 名</translation>
    </message>
    <message>
        <source>the moves do not solve the board</source>
        <translation>这些走法不能解开关卡</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>无法识别编码“%1”。</translation>
    </message>
</context>
<context>
    <name>Tournaments</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the name must end in .json, .csv or .html</source>
        <translation>文件名必须以 .json、.csv 或 .html 结尾</translation>
    </message>
    <message>
        <source>Tournament %1 is being played in another window or command.</source>
        <translation>第 %1 场循环赛正在另一个窗口或命令中进行。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written to.</source>
        <translation>无法写入文件夹“%1”。</translation>
    </message>
    <message>
        <source>There is no tournament %1.</source>
        <translation>没有第 %1 场循环赛。</translation>
    </message>
    <message>
        <source>Tournament %1 cannot go on: the bot “%2” has been removed.</source>
        <translation>第 %1 场循环赛无法继续：Bot“%2”已被移除。</translation>
    </message>
</context>
<context>
    <name>quartet::AboutDialog</name>
    <message>
        <source>About Quartet</source>
        <translation>关于 Quartet</translation>
    </message>
    <message>
        <source>Version %1, running on Qt %2</source>
        <translation>版本 %1，运行于 Qt %2</translation>
    </message>
    <message>
        <source>Four games for the desktop: Snake, Duel, Fish and Sokoban.</source>
        <translation>四款桌面游戏：贪吃蛇、对战、大鱼喂小鱼和推箱子。</translation>
    </message>
    <message>
        <source>Its art, sounds and levels are its own. The Chinese translation is model-written.</source>
        <translation>美术、音效和关卡均为本项目原创。中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>Your games and settings are kept in</source>
        <translation>存档和设置保存在</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>quartet::BackupActions</name>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backups (%1)</source>
        <translation>备份 (%1)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>The backup could not be made</source>
        <translation>无法备份</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>已备份</translation>
    </message>
    <message>
        <source>Scores, saved games, profiles, settings, levels and bots are in %1.</source>
        <translation>成绩、存档、玩家、设置、关卡和Bot都已存入 %1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>正在检查备份…</translation>
    </message>
    <message>
        <source>This file cannot be restored</source>
        <translation>无法从这个文件恢复</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>恢复这个备份？</translation>
    </message>
    <message>
        <source>What Quartet has stored will be replaced by what is in %1. It is first backed up to %2.</source>
        <translation>Quartet 现有的数据将被 %1 中的内容替换。现有数据会先备份到 %2。</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>没有恢复任何内容</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>You have what is in %1.</source>
        <translation>已恢复 %1 中的内容。</translation>
    </message>
</context>
<context>
    <name>quartet::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>The format of a month, in the letters of QDate::toString().</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Won this month: %L1</source>
        <translation>本月获胜：%L1</translation>
    </message>
    <message>
        <source>Past days stay open.</source>
        <translation>往日的游戏随时可以玩。</translation>
    </message>
</context>
<context>
    <name>quartet::CodePanel</name>
    <message>
        <source>Have a friend’s code?</source>
        <translation>有朋友给的代码吗？</translation>
    </message>
    <message>
        <source>Type or paste it</source>
        <translation>输入或粘贴</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>quartet::DailyCard</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
</context>
<context>
    <name>quartet::DailyProvider</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date, in the letters of QDate::toString().</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>每日一局 · %1</translation>
    </message>
</context>
<context>
    <name>quartet::DayButton</name>
    <message>
        <source>Won: %1</source>
        <translation>已获胜：%1</translation>
    </message>
</context>
<context>
    <name>quartet::Ending</name>
    <message>
        <source>A game with help sets no record.</source>
        <translation>借助了帮助，这局不计入纪录。</translation>
    </message>
    <message>
        <source>Your first result here. Can you beat it?</source>
        <translation>这是你在这里的第一个成绩，能超过它吗？</translation>
    </message>
    <message>
        <source>Everybody starts here. Have another go!</source>
        <translation>万事开头难，再试一次吧！</translation>
    </message>
    <message>
        <source>The same as your best, with less effort.</source>
        <translation>追平了你的最好成绩，而且更省力。</translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>追平了你的最好成绩。</translation>
    </message>
    <message>
        <source>%L1 better than your best so far.</source>
        <translation>比你之前的最好成绩还好 %L1。</translation>
    </message>
    <message>
        <source>So close: only %L1 from your best.</source>
        <translation>就差一点：离你的最好成绩只差 %L1。</translation>
    </message>
    <message>
        <source>Your highest rating yet.</source>
        <translation>这是你的最高等级分。</translation>
    </message>
    <message>
        <source>Your best rating is %1.</source>
        <translation>你的最高等级分是 %1。</translation>
    </message>
    <message>
        <source>Your first solution of this level.</source>
        <translation>这是你第一次通过这一关。</translation>
    </message>
    <message>
        <source>%L1 short of your best. Have another go!</source>
        <translation>离你的最好成绩还差 %L1，再试一次吧！</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>再试一次吧！</translation>
    </message>
    <message>
        <source>Your first win here.</source>
        <translation>你第一次通过这一关。</translation>
    </message>
    <message>
        <source>Faster than ever before.</source>
        <translation>比以往任何一次都快。</translation>
    </message>
</context>
<context>
    <name>quartet::FileOpener</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Replays and levels (%1)</source>
        <translation>回放和关卡 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>its moves do not lead to the recorded result</source>
        <translation>其中的走法与记录的结果不符</translation>
    </message>
    <message>
        <source>The text cannot be opened</source>
        <translation>无法打开这段文本</translation>
    </message>
    <message>
        <source>no game can open it</source>
        <translation>没有游戏能打开它</translation>
    </message>
    <message>
        <source>it is a database, not a replay or a level file</source>
        <translation>这是数据库，不是回放或关卡文件</translation>
    </message>
    <message>
        <source>its game has been deleted</source>
        <translation>这局游戏已被删除</translation>
    </message>
</context>
<context>
    <name>quartet::FoldOut</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
</context>
<context>
    <name>quartet::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>quartet::FullPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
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
    <message>
        <source>Continue: %1, %2</source>
        <translation>继续：%1，%2</translation>
    </message>
    <message>
        <source>All saved games</source>
        <translation>全部存档</translation>
    </message>
</context>
<context>
    <name>quartet::GameModule</name>
    <message>
        <source>No score yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>最高分：%L1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>游客</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>quartet::GameStarter</name>
    <message>
        <source>Making your level…</source>
        <translation>正在生成关卡…</translation>
    </message>
</context>
<context>
    <name>quartet::GameTerms</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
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
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助提示</translation>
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
    <message>
        <source>carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>home</source>
        <translation>主页</translation>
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
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>On a gamepad, the D-pad or the stick steers, the bottom button acts, Start pauses, and Select opens the menu.</source>
        <translation>使用手柄时，十字键或摇杆控制方向，下方按钮执行动作，Start 键暂停，Select 键打开菜单。</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>The Today page has a new game each day, with a code for friends.</source>
        <translation>“今日”页面每天都有新的一局，还有可以发给朋友的代码。</translation>
    </message>
    <message>
        <source>Race the ghost of your best game from the Game menu, or open a friend’s replay and race that.</source>
        <translation>在“游戏”菜单里可以和你最佳一局的影子比赛，也可以打开朋友的回放来比。</translation>
    </message>
    <message>
        <source>Your profile’s page shows the medals that you can earn.</source>
        <translation>你的个人页面上列着可以获得的奖章。</translation>
    </message>
    <message>
        <source>More to try</source>
        <translation>还可以试试</translation>
    </message>
</context>
<context>
    <name>quartet::HistoryPlot</name>
    <message>
        <source>From %L1 on %2 to %L3 on %4</source>
        <translation>从 %2 的 %L1 到 %4 的 %L3</translation>
    </message>
</context>
<context>
    <name>quartet::HomePage</name>
    <message>
        <source>What shall we play?</source>
        <translation>今天玩点什么？</translation>
    </message>
    <message>
        <source>What shall we play, %1?</source>
        <translation>%1，今天玩点什么？</translation>
    </message>
</context>
<context>
    <name>quartet::HostPage</name>
    <message>
        <source>Host a game</source>
        <translation>创建对局</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>允许加入</translation>
    </message>
    <message>
        <source>Your friend chooses Join, and picks “%1” from the list or types your address: %2</source>
        <translation>请朋友选择“加入”，然后在列表中选择“%1”，或输入你的地址：%2</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>Quartet cannot listen on the network: %1</source>
        <translation>Quartet 无法在网络上监听：%1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Waiting for somebody to ask…</source>
        <translation>正在等待有人申请加入…</translation>
    </message>
    <message>
        <source>Somebody asks to join. Admit only whom you expect.</source>
        <translation>有人申请加入。请只允许你在等的人。</translation>
    </message>
    <message>
        <source>%1, can join only a game with the rules “%2”</source>
        <translation>%1，只能加入规则为“%2”的对局</translation>
    </message>
</context>
<context>
    <name>quartet::JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>加入对局</translation>
    </message>
    <message>
        <source>Your friend chooses Host, and then admits you as “%1”.</source>
        <translation>请朋友选择“创建”，然后允许“%1”加入。</translation>
    </message>
    <message>
        <source>The host’s address</source>
        <translation>房主的地址</translation>
    </message>
    <message>
        <source>Or type the host’s address</source>
        <translation>或输入房主的地址</translation>
    </message>
    <message>
        <source>Pick a game, or type an address.</source>
        <translation>请选择一个对局，或输入地址。</translation>
    </message>
    <message>
        <source>That is no address. The host’s page shows theirs.</source>
        <translation>这不是有效的地址。房主的页面上会显示地址。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Waiting for the host to admit you…</source>
        <translation>正在等待房主允许你加入…</translation>
    </message>
    <message>
        <source>Games cannot be looked for: %1</source>
        <translation>无法查找对局：%1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>正在查找对局…</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <translation>请选择一个对局。</translation>
    </message>
</context>
<context>
    <name>quartet::KeyMap</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Start, or act</source>
        <translation>开始 / 行动</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Keypad Enter</source>
        <translation>小键盘回车</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Steering, first player</source>
        <translation>方向控制：玩家一</translation>
    </message>
    <message>
        <source>Steering, second player</source>
        <translation>方向控制：玩家二</translation>
    </message>
    <message>
        <source>Steering, third player</source>
        <translation>方向控制：玩家三</translation>
    </message>
    <message>
        <source>Steering, fourth player</source>
        <translation>方向控制：玩家四</translation>
    </message>
</context>
<context>
    <name>quartet::KeyPrompt</name>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>请按下用于“%1”的按键。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tab moves between controls. Press another key.</source>
        <translation>Tab 键用于切换焦点，请换一个键。</translation>
    </message>
    <message>
        <source>Steering takes a single key. Press one on its own.</source>
        <translation>方向控制不能用组合键，请只按一个键。</translation>
    </message>
    <message>
        <source>Alt with a letter opens the menus. Press another key.</source>
        <translation>Alt 加字母用于打开菜单，请换一个键。</translation>
    </message>
</context>
<context>
    <name>quartet::KeyTableModel</name>
    <message>
        <source>%1 is also the key of “%2” (%3).</source>
        <translation>%1 同时也是“%2”（%3）的按键。</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>quartet::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>全部恢复默认…</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>恢复全部默认按键？</translation>
    </message>
    <message>
        <source>Every action gets its standard keys back.</source>
        <translation>所有操作的按键都会恢复为默认设置。</translation>
    </message>
    <message numerus="yes">
        <source>%n actions have a key in conflict. The first is “%1”.</source>
        <translation>
            <numerusform>有 %n 项操作的按键冲突，第一项是“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an action, and press Enter to change its key.</source>
        <translation>选中一项操作，按回车键即可更改按键。</translation>
    </message>
</context>
<context>
    <name>quartet::LeaderboardPage</name>
    <message>
        <source>Watch replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>玩%1</translation>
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
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Ratings, from all modes</source>
        <translation>等级分（所有模式）</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Won – drawn – lost</source>
        <translation>胜 – 平 – 负</translation>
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
    <message>
        <source>&amp;Open replay or levels…</source>
        <translation>打开回放或关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;About Quartet</source>
        <translation>关于 Quartet(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>全部设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>R&amp;estore a backup…</source>
        <translation>恢复备份(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>quartet::MainWindow</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>The replay cannot be opened</source>
        <translation>无法打开回放</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>对局列表</translation>
    </message>
    <message>
        <source>My profile</source>
        <translation>我的档案</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>quartet::MatchModel</name>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>%1 and a friend</source>
        <translation>%1 和朋友</translation>
    </message>
</context>
<context>
    <name>quartet::MatchesPage</name>
    <message>
        <source>Matches</source>
        <translation>对局列表</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Every finished game will be listed here, ready to watch again.</source>
        <translation>玩完的每一局都会列在这里，随时可以回看。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>删除这场对局？</translation>
    </message>
    <message>
        <source>Delete %L1 matches?</source>
        <translation>删除这 %L1 场对局？</translation>
    </message>
    <message>
        <source>Deleted replays cannot be brought back. Best scores, solved levels and ratings are worked out again without them.</source>
        <translation>删除的回放无法恢复。最好成绩、已通过的关卡和等级分都会重新计算。</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>没有找到</translation>
    </message>
    <message>
        <source>No match fits these filters.</source>
        <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>quartet::MedalCase</name>
    <message>
        <source>%1 medals</source>
        <translation>%1奖章</translation>
    </message>
    <message>
        <source>Across the games</source>
        <translation>综合奖章</translation>
    </message>
    <message>
        <source>Counting medals…</source>
        <translation>正在清点奖章…</translation>
    </message>
    <message>
        <source>%L1 of %L2 medals</source>
        <translation>奖章 %L1/%L2</translation>
    </message>
    <message>
        <source>%1, %L2 new</source>
        <translation>%1，新增 %L2 枚</translation>
    </message>
</context>
<context>
    <name>quartet::MedalList</name>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
</context>
<context>
    <name>quartet::MedalShelf</name>
    <message>
        <source>Not yet</source>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>Earned %1</source>
        <translation>%1 获得</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
</context>
<context>
    <name>quartet::NetworkBar</name>
    <message numerus="yes">
        <source>The connection is lost. The game waits for %n more second(s).</source>
        <translation>
            <numerusform>连接已断开，对局还会等待 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1 to ask for a rematch too…</source>
        <translation>正在等待 %1 也同意再战…</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 想再战一局。</translation>
    </message>
    <message>
        <source>Waiting for %1 to be ready…</source>
        <translation>正在等待 %1 准备好…</translation>
    </message>
    <message>
        <source>Playing %1 over the network</source>
        <translation>正在通过网络与 %1 对战</translation>
    </message>
</context>
<context>
    <name>quartet::NetworkPage</name>
    <message>
        <source>Over the local network</source>
        <translation>局域网对战</translation>
    </message>
</context>
<context>
    <name>quartet::NoticeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>The saved game could not be resumed (%1), so here is a new one.</source>
        <translation>无法继续已保存的游戏（%1），已为你新开一局。</translation>
    </message>
</context>
<context>
    <name>quartet::PadButtonNames</name>
    <message>
        <source>the bottom button</source>
        <translation>下方按钮</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>右侧按钮</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>左侧按钮</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>上方按钮</translation>
    </message>
    <message>
        <source>the D-pad</source>
        <translation>十字键</translation>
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
    <message>
        <source>The game has reached its limit of steps</source>
        <translation>本局已达到步数上限</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>重新开始？</translation>
    </message>
    <message>
        <source>This game ends here. Its score is kept.</source>
        <translation>本局到此结束，得分会保留。</translation>
    </message>
    <message>
        <source>This game will be lost.</source>
        <translation>本局将会丢失。</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑战最佳</translation>
    </message>
    <message>
        <source>Your best game cannot be raced</source>
        <translation>无法挑战你的最佳成绩</translation>
    </message>
    <message>
        <source>its replay is missing or damaged</source>
        <translation>它的回放已丢失或损坏</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>quartet::PlayerFilter</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
</context>
<context>
    <name>quartet::ProblemWording</name>
    <message>
        <source>Quartet cannot write to %1.</source>
        <translation>Quartet 无法写入 %1。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Your scores file was damaged and has been set aside as %1.</source>
        <translation>成绩文件已损坏，已另存为 %1。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Quartet and is left untouched.</source>
        <translation>%1 来自更新版本的 Quartet，不会被改动。</translation>
    </message>
    <message>
        <source>Quartet cannot read %1 (%2).</source>
        <translation>Quartet 无法读取 %1（%2）。</translation>
    </message>
    <message>
        <source>Saving to %1 failed (%2).</source>
        <translation>保存到 %1 失败（%2）。</translation>
    </message>
    <message>
        <source>You can still play, and saving resumes when it can.</source>
        <translation>你仍然可以玩，一旦可以就会继续保存。</translation>
    </message>
    <message>
        <source>You can still play, but only that version can save.</source>
        <translation>你仍然可以玩，但只有那个版本才能保存。</translation>
    </message>
    <message>
        <source>Everything in it has been recovered.</source>
        <translation>其中的内容已全部找回。</translation>
    </message>
    <message>
        <source>The rest has been recovered, but this many entries were lost: %L1.</source>
        <translation>有 %L1 条记录丢失，其余已找回。</translation>
    </message>
    <message>
        <source>There was no backup, so Quartet has kept only what it could still read.</source>
        <translation>由于没有备份，Quartet 只保留了仍能读取的内容。</translation>
    </message>
    <message>
        <source>You have the backup of %1, and whatever newer could still be read.</source>
        <translation>已恢复 %1 的备份，以及此后仍能读取的内容。</translation>
    </message>
</context>
<context>
    <name>quartet::ProfileActions</name>
    <message>
        <source>This will go for good:</source>
        <translation>以下内容将被永久删除：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s), with the scores, solved levels and replays</source>
        <translation>
            <numerusform>%Ln 局已结束的游戏，包括成绩、已通过的关卡和回放</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved game(s)</source>
        <translation>
            <numerusform>%Ln 个存档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) against other players here will stay in their lists.</source>
        <translation>
            <numerusform>与其他玩家的 %Ln 场对局会保留在对方的列表里。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start %1 afresh?</source>
        <translation>让%1从头开始？</translation>
    </message>
    <message>
        <source>The name and the picture stay.</source>
        <translation>名字和头像会保留。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除%1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>the rating, the Sokoban solutions and favourites, and the last set-ups</source>
        <translation>等级分、推箱子的解法和收藏，以及上次的开局设置</translation>
    </message>
</context>
<context>
    <name>quartet::ProfileDialog</name>
    <message>
        <source>Take over the guest’s scores and saved games</source>
        <translation>继承游客的成绩和存档</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Please enter a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>“%1”这个名字已经有人用了。</translation>
    </message>
    <message>
        <source>The profile could not be saved.</source>
        <translation>无法保存玩家资料。</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>Each player has their own scores and saved games. They stay on this computer, and need no password.</source>
        <translation>每位玩家都有自己的成绩和存档。它们只保存在这台电脑上，不需要密码。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
</context>
<context>
    <name>quartet::ProfileMenu</name>
    <message>
        <source>Profile</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>&amp;My profile</source>
        <translation>我的档案(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>添加玩家(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>quartet::ProfilePage</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Choose a name and picture…</source>
        <translation>起名字、选头像…</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>名字和头像…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>从头开始…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played</source>
        <translation>
            <numerusform>已玩 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>获胜场数</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已通过的关卡</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Your results will appear here, game by game.</source>
        <translation>你每一局的成绩都会画在这里。</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>玩%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
</context>
<context>
    <name>quartet::ProfileStrip</name>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
</context>
<context>
    <name>quartet::ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>quartet::Race</name>
    <message>
        <source>Even</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>You lead</source>
        <translation>你领先</translation>
    </message>
    <message>
        <source>Ghost leads</source>
        <translation>影子领先</translation>
    </message>
    <message>
        <source>You beat the ghost by %L1.</source>
        <translation>你比影子多 %L1。</translation>
    </message>
    <message>
        <source>You were faster than the ghost.</source>
        <translation>你比影子更快。</translation>
    </message>
    <message>
        <source>The ghost got %L1 more.</source>
        <translation>影子比你多 %L1。</translation>
    </message>
    <message>
        <source>The ghost was faster.</source>
        <translation>影子更快一些。</translation>
    </message>
    <message>
        <source>A dead heat with the ghost.</source>
        <translation>你和影子不分胜负。</translation>
    </message>
</context>
<context>
    <name>quartet::RankingModel</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>quartet::ReplayPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>%1回放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>Quartet replays (*.%1)</source>
        <translation>Quartet 回放 (*.%1)</translation>
    </message>
    <message>
        <source>The replay was not exported</source>
        <translation>回放未能导出</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>比一比</translation>
    </message>
    <message>
        <source>Play the same game, with this one as a ghost</source>
        <translation>玩同一局，让这段回放作为影子与你比赛</translation>
    </message>
</context>
<context>
    <name>quartet::SaveQuestion</name>
    <message>
        <source>You have a saved game</source>
        <translation>你有一局存档</translation>
    </message>
    <message>
        <source>A new game ends it. Its score is kept.</source>
        <translation>开始新游戏会结束这一局，得分会保留。</translation>
    </message>
    <message>
        <source>A new game takes its place.</source>
        <translation>新游戏会取代这一局。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Another window has saved a game here</source>
        <translation>另一个窗口在这里保存了一局</translation>
    </message>
    <message>
        <source>Only one of the two can be kept.</source>
        <translation>两局中只能保留一局。</translation>
    </message>
    <message>
        <source>Continue that one</source>
        <translation>继续那一局</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>保留这一局</translation>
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
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不计等级分</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一局</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1/3</translation>
    </message>
    <message>
        <source>Fixed rating</source>
        <translation>固定等级分</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>其他关卡</translation>
    </message>
    <message>
        <source>Other modes</source>
        <translation>其他模式</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑战最佳</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>其他日期</translation>
    </message>
</context>
<context>
    <name>quartet::ScreenSaverHold</name>
    <message>
        <source>A game is running</source>
        <translation>游戏正在进行</translation>
    </message>
</context>
<context>
    <name>quartet::SettingsDialog</name>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>For the window and the boards</source>
        <translation>窗口和游戏画面的配色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>For menus, games and help</source>
        <translation>菜单、游戏和帮助的语言</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>No bursts, shakes or swaying: only what play needs moves</source>
        <translation>关闭粒子、震动和摇摆，只保留游戏必需的动画</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Of all four games</source>
        <translation>四款游戏通用</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Silence, whatever the volume</source>
        <translation>关闭所有声音，音量设置不变</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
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
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>quartet::Sharing</name>
    <message>
        <source>That code is for no game that this Quartet has.</source>
        <translation>这个版本的 Quartet 没有该代码对应的游戏。</translation>
    </message>
    <message>
        <source>Quartet %1 · %2 · %3 · Code %4</source>
        <extracomment>The game, the date, the result, and the code that opens the same game.</extracomment>
        <translation>Quartet %1 · %2 · %3 · 代码 %4</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已获胜</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>未获胜</translation>
    </message>
</context>
<context>
    <name>quartet::SuiteMedals</name>
    <message>
        <source>Daybreak</source>
        <translation>破晓</translation>
    </message>
    <message>
        <source>Win a game of the day.</source>
        <translation>赢下一次“每日一局”。</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>四重奏</translation>
    </message>
    <message>
        <source>Earn a medal in each of the four games.</source>
        <translation>在四款游戏中各获得一枚奖章。</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>完美一天</translation>
    </message>
    <message>
        <source>Win all four games of one date. A past day will do.</source>
        <translation>赢下同一天全部四款游戏的“每日一局”，过去的日子也算。</translation>
    </message>
</context>
<context>
    <name>quartet::TodayPage</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>An earlier day</source>
        <translation>往日</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>回到今天</translation>
    </message>
</context>
<context>
    <name>quartet::UnsavedDialog</name>
    <message>
        <source>Not everything is saved yet</source>
        <translation>还有内容没有保存</translation>
    </message>
    <message>
        <source>If you quit now, this is lost:</source>
        <translation>现在退出会丢失：</translation>
    </message>
    <message>
        <source>Finished games: %L1</source>
        <translation>已结束的对局：%L1</translation>
    </message>
    <message>
        <source>Games in progress: %L1</source>
        <translation>进行中的对局：%L1</translation>
    </message>
    <message>
        <source>Other changes: %L1</source>
        <translation>其他更改：%L1</translation>
    </message>
    <message>
        <source>Or put it right and wait: Quartet keeps trying, and quits as soon as all is saved.</source>
        <translation>也可以先解决问题并等待：Quartet 会不断重试，全部保存后自动退出。</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>放弃并退出</translation>
    </message>
</context>
<context>
    <name>quartet::UpgradeDialog</name>
    <message>
        <source>Getting your games ready</source>
        <translation>正在准备你的游戏</translation>
    </message>
    <message>
        <source>Your scores and saved games are moving to this version of Quartet. It happens only once, and a copy of the old file is kept.</source>
        <translation>正在把你的成绩和存档迁移到这个版本的 Quartet。这只需进行一次，旧文件会保留一份副本。</translation>
    </message>
</context>
<context>
    <name>quartet::WindowKeys</name>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Open replay or levels</source>
        <translation>打开回放或关卡</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>About Quartet</source>
        <translation>关于 Quartet</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Outside a game</source>
        <translation>游戏之外</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
</context>
<context>
    <name>quartet::duel::BotDialog</name>
    <message>
        <source>Add a program</source>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>Edit bot</source>
        <translation>编辑Bot</translation>
    </message>
    <message>
        <source>Keep its input open</source>
        <translation>保持输入流打开</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Time a turn</source>
        <translation>每回合时限</translation>
    </message>
    <message>
        <source>For a bot that keeps running between turns. Leave it off for one that reads to the end of its input, as most do.</source>
        <translation>适用于长时运行的Bot。多数Bot会一直读到输入结束，这时请不要开启。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>A .cpp, .py or .java file, or any command</source>
        <translation>.cpp、.py 或 .java 文件，或任意命令</translation>
    </message>
    <message>
        <source>File or command</source>
        <translation>文件或命令</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Choose a source file or a program</source>
        <translation>选择源文件或程序</translation>
    </message>
</context>
<context>
    <name>quartet::duel::BotHelp</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
</context>
<context>
    <name>quartet::duel::BotReply</name>
    <message>
        <source>“%1” in the reply is longer than %2 KB.</source>
        <translation>回复中的“%1”超过了 %2 KB。</translation>
    </message>
    <message>
        <source>The first line printed is not valid JSON. A reply takes one line and double quotes, as in %1</source>
        <translation>输出的第一行不是有效的 JSON。回复须写在一行内并使用双引号，例如 %1</translation>
    </message>
    <message>
        <source>The first line printed is not a JSON object. Print notes on standard error, not standard output.</source>
        <translation>输出的第一行不是 JSON 对象。调试信息请写到标准错误，不要写到标准输出。</translation>
    </message>
    <message>
        <source>The reply needs a “response” with a number from 0 to 3 as its “direction”, as in %1</source>
        <translation>回复须包含“response”，且其“direction”是 0 到 3 的整数，例如 %1</translation>
    </message>
</context>
<context>
    <name>quartet::duel::BotsPage</name>
    <message>
        <source>My Bots</source>
        <translation>我的Bot</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bot列表</translation>
    </message>
    <message>
        <source>Test match</source>
        <translation>测试对局</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Build</name>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>The bot could not be built.</source>
        <translation>Bot编译失败。</translation>
    </message>
    <message>
        <source>The compiler failed without a message.</source>
        <translation>编译失败，编译器没有给出任何信息。</translation>
    </message>
    <message>
        <source>The build was stopped.</source>
        <translation>编译已停止。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::BuildDialog</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Why it cannot play</source>
        <translation>无法参赛的原因</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Building your bot…</source>
        <translation>正在编译你的Bot…</translation>
    </message>
    <message>
        <source>Your bot cannot play yet.</source>
        <translation>你的Bot还不能参赛。</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Your bot is ready to play, with Botzone&apos;s protocol.</source>
        <translation>你的Bot已就绪，使用 Botzone 协议。</translation>
    </message>
    <message>
        <source>Your bot is ready to play, with the King of Bots protocol.</source>
        <translation>你的Bot已就绪，使用 King of Bots 协议。</translation>
    </message>
    <message>
        <source>It is built again whenever it changes.</source>
        <translation>源文件改动后会自动重新编译。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Chooser</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>With a friend on another computer</source>
        <translation>与另一台电脑上的朋友对战</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>创建…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>加入…</translation>
    </message>
</context>
<context>
    <name>quartet::duel::CompareTab</name>
    <message>
        <source>Games at most</source>
        <translation>最多局数</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>新版Bot</translation>
    </message>
    <message>
        <source>Old bot</source>
        <translation>旧版Bot</translation>
    </message>
    <message>
        <source>Lead that counts</source>
        <translation>领先多少算更强</translation>
    </message>
    <message>
        <source>Lead that does not</source>
        <translation>领先多少不算</translation>
    </message>
    <message>
        <source> Elo</source>
        <translation> Elo</translation>
    </message>
    <message>
        <source>The lead that counts must be greater than the lead that does not.</source>
        <translation>算作更强的领先幅度必须大于不算的幅度。</translation>
    </message>
    <message>
        <source>Getting the bots ready…</source>
        <translation>正在准备Bot…</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>%1 games: %2 won, %3 drawn, %4 lost</source>
        <translation>共 %1 局：%2 胜 %3 平 %4 负</translation>
    </message>
    <message>
        <source>%1 ± %2 Elo</source>
        <translation>%1 ± %2 Elo</translation>
    </message>
    <message>
        <source>The bots play each map from both corners, until the line meets a bound. About one verdict in twenty is wrong.</source>
        <translation>双方在每张地图上交换位置各下一局，直到曲线触及边界。约二十次结论中会有一次出错。</translation>
    </message>
    <message>
        <source>Did the change help?</source>
        <translation>改动有效果吗？</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更强</translation>
    </message>
    <message>
        <source>%1 is stronger than %2.</source>
        <translation>%1比%2更强。</translation>
    </message>
    <message>
        <source>%1 is less than %3 Elo behind %2, if at all.</source>
        <translation>%1即使落后于%2，也不到 %3 Elo。</translation>
    </message>
    <message>
        <source>Not better</source>
        <translation>没有更强</translation>
    </message>
    <message>
        <source>%1 is less than %3 Elo ahead of %2, if at all.</source>
        <translation>%1即使领先于%2，也不到 %3 Elo。</translation>
    </message>
    <message>
        <source>%1 is weaker than %2.</source>
        <translation>%1比%2更弱。</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>还不能下结论</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未有定论</translation>
    </message>
    <message>
        <source>These games were too few to tell. Allow more, or ask for a greater lead.</source>
        <translation>局数太少，无法判断。请增加局数，或提高算作更强的领先幅度。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::ContestOptions</name>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Each bot&apos;s</source>
        <translation>各Bot自定</translation>
    </message>
    <message>
        <source>Botzone&apos;s</source>
        <translation>同 Botzone</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Time a turn</source>
        <translation>每回合时限</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>同时进行局数</translation>
    </message>
    <message>
        <source>More options</source>
        <extracomment>The number is how many of the hidden options have been changed.</extracomment>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>More options (%1)</source>
        <translation>更多选项（%1）</translation>
    </message>
    <message>
        <source>Your own bots know only the Arena rules. Choose those under More options.</source>
        <translation>你的Bot只支持竞技场规则，请在“更多选项”中选择该规则。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::ContestTab</name>
    <message>
        <source>The games cannot start</source>
        <translation>无法开始对局</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>%1 Test it to find out why.</source>
        <translation>%1测试一下就能知道原因。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::DailyPart</name>
    <message>
        <source>Last longer than %1</source>
        <translation>比%1坚持得更久</translation>
    </message>
</context>
<context>
    <name>quartet::duel::JavaSource</name>
    <message>
        <source>“%1” declares no class.</source>
        <translation>“%1”中没有声明任何类。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::KingOfBotsPlayer</name>
    <message>
        <source>input.txt cannot be written in a temporary folder.</source>
        <translation>无法在临时文件夹中写入 input.txt。</translation>
    </message>
    <message>
        <source>The first line printed is not a digit from 0 to 3. Print notes on standard error, not standard output.</source>
        <translation>输出的第一行不是 0 到 3 的数字。调试信息请写到标准错误，不要写到标准输出。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::LadderChooser</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Beat %1 first.</source>
        <translation>请先战胜%1。</translation>
    </message>
    <message>
        <source>Beaten with help.</source>
        <translation>已借助帮助战胜。</translation>
    </message>
    <message>
        <source>Beaten.</source>
        <translation>已战胜。</translation>
    </message>
    <message>
        <source>Not beaten yet.</source>
        <translation>尚未战胜。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::LeadPlot</name>
    <message>
        <source>Blue ahead</source>
        <translation>蓝方领先</translation>
    </message>
    <message>
        <source>Red ahead</source>
        <translation>红方领先</translation>
    </message>
</context>
<context>
    <name>quartet::duel::MapChoiceBox</name>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Usual maps</source>
        <translation>常规地图</translation>
    </message>
    <message>
        <source>Botzone&apos;s shapes</source>
        <translation>Botzone 地图</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>打开地图</translation>
    </message>
    <message>
        <source>The map cannot be opened</source>
        <translation>无法打开地图</translation>
    </message>
</context>
<context>
    <name>quartet::duel::MatchWording</name>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>%1 ran into a wall.</source>
        <translation>%1撞到了墙。</translation>
    </message>
    <message>
        <source>%1 ran into their own body.</source>
        <translation>%1撞到了自己。</translation>
    </message>
    <message>
        <source>%1 ran into the other snake.</source>
        <translation>%1撞到了对方。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1未能按时应答。</translation>
    </message>
    <message>
        <source>%1&apos;s program crashed.</source>
        <translation>%1的程序崩溃了。</translation>
    </message>
    <message>
        <source>%1 wrote too much output.</source>
        <translation>%1的输出过多。</translation>
    </message>
    <message>
        <source>%1 gave no valid move.</source>
        <translation>%1没有给出有效的走法。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1未能启动。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Turn %L1.</source>
        <translation>第 %L1 回合。</translation>
    </message>
    <message>
        <source>%1 went %2 to column %3, row %4.</source>
        <translation>%1%2走到第 %3 列第 %4 行。</translation>
    </message>
    <message>
        <source>%1 is trapped.</source>
        <translation>%1已无路可走。</translation>
    </message>
    <message>
        <source>%1 can go %2.</source>
        <translation>%1可以%2。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>简单Bot</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>中等Bot</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>困难Bot</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>专家Bot</translation>
    </message>
    <message>
        <source>%1 used too much memory.</source>
        <translation>%1占用的内存过多。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Medals</name>
    <message>
        <source>First Win</source>
        <translation>首胜</translation>
    </message>
    <message>
        <source>Beat any of Quartet’s bots.</source>
        <translation>战胜任意一个内置Bot。</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>以蛇会友</translation>
    </message>
    <message>
        <source>Crash on the same turn as a bot, for a draw.</source>
        <translation>与Bot在同一回合撞上，打成平局。</translation>
    </message>
    <message>
        <source>Quick Wits</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Beat a bot in real time.</source>
        <translation>在实时对战中战胜Bot。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电战</translation>
    </message>
    <message>
        <source>Beat a bot within %1 turns.</source>
        <translation>在 %1 回合内战胜Bot。</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>绝处逢生</translation>
    </message>
    <message>
        <source>Climber</source>
        <translation>攀登者</translation>
    </message>
    <message>
        <source>Beat five opponents on the ladder.</source>
        <translation>战胜天梯上的五位对手。</translation>
    </message>
    <message>
        <source>Map Reader</source>
        <translation>活地图</translation>
    </message>
    <message>
        <source>Beat a bot on every map that has a name.</source>
        <translation>在每张有名字的地图上战胜Bot。</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>以弱胜强</translation>
    </message>
    <message>
        <source>Beat the hard bot.</source>
        <translation>战胜困难Bot。</translation>
    </message>
    <message>
        <source>Beat Sage, or the expert bot.</source>
        <translation>战胜智者或专家Bot。</translation>
    </message>
    <message>
        <source>Play a 20-turn match against another profile.</source>
        <translation>与另一位玩家对战满 20 回合。</translation>
    </message>
    <message>
        <source>Dead Heat</source>
        <translation>不分胜负</translation>
    </message>
    <message>
        <source>Beat a bot after 5 turns in a row with one way out.</source>
        <translation>连续 5 回合只有一条路可走，仍然战胜Bot。</translation>
    </message>
    <message>
        <source>Top Rung</source>
        <translation>登峰造极</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Module</name>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>The snakes keep moving</source>
        <translation>两条蛇不停前进</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>回合制</translation>
    </message>
    <message>
        <source>Both choose in secret, then both move</source>
        <translation>双方各自暗选，然后同时移动</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>%L1 cells a second</source>
        <translation>每秒 %L1 格</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>等级分：%1</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>暂无等级分</translation>
    </message>
    <message>
        <source>My Bots</source>
        <translation>我的Bot</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Two snakes. Trap a friend or a bot.</source>
        <translation>两条蛇，困住朋友或Bot。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Both move at once</source>
        <translation>双方同时行动</translation>
    </message>
    <message>
        <source>Turn by turn, nobody sees a choice until both have chosen. In real time the snakes keep moving. Against a bot, use either set of keys.</source>
        <translation>回合制下，双方都选好之前，谁也看不到对方的选择。实时模式下，蛇会一直前进。与Bot对战时，两组按键都可以用。</translation>
    </message>
    <message>
        <source>Whoever runs into a wall or a body loses, and if both do, it is a draw. Blue has bands and starts at the bottom left; red has spots.</source>
        <translation>撞到墙或蛇身的一方输，双方同时撞上则为平局。蓝方带条纹，从左下角出发；红方带斑点。</translation>
    </message>
    <message>
        <source>Room runs out</source>
        <translation>空间越来越小</translation>
    </message>
    <message>
        <source>there is no bot “%1” any more</source>
        <translation>名为“%1”的Bot已不存在</translation>
    </message>
    <message>
        <source>Last longer than the other snake</source>
        <translation>坚持到最后</translation>
    </message>
    <message>
        <source>There is no food: both snakes grow at first, and then on every third turn. Cut your rival off, and keep the larger space for yourself.</source>
        <translation>场上没有食物：开局时两条蛇每回合都变长，之后每三回合长一节。截住对手，把更大的空间留给自己。</translation>
    </message>
    <message>
        <source>Marks and help</source>
        <translation>标记与帮助</translation>
    </message>
    <message>
        <source>A cross marks a deadly move. Bars on the tails mean that they stay on the coming turn, and arrows that they move. A match with a hint or a move taken back is not rated.</source>
        <translation>叉号表示会撞死的走法。蛇尾上的两道杠表示下一回合蛇尾不动，箭头表示会动。用过提示或悔棋的对局不计等级分。</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>crosses</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Mark deadly moves</source>
        <translation>标出会撞死的走法</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Ten opponents, from a hatchling to the expert</source>
        <translation>十位对手，从刚破壳的小蛇到专家</translation>
    </message>
    <message>
        <source>Ladder: %1 of %2</source>
        <translation>天梯：%1/%2</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>One new match each day</source>
        <translation>每天一场新对局</translation>
    </message>
</context>
<context>
    <name>quartet::duel::NewBotDialog</name>
    <message>
        <source>New bot</source>
        <translation>新建Bot</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Quick to write, nothing to build</source>
        <translation>上手快，无需编译</translation>
    </message>
    <message>
        <source>Fast enough to search deeply</source>
        <translation>速度快，适合深度搜索</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Start from a small, commented bot that already plays.</source>
        <translation>从一个带注释、可以直接对战的小Bot开始。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>My bot</source>
        <translation>我的Bot</translation>
    </message>
    <message>
        <source>My bot %1</source>
        <translation>我的Bot %1</translation>
    </message>
    <message>
        <source>Choose a folder for the bot&apos;s file.</source>
        <translation>请选择存放Bot文件的文件夹。</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>quartet::duel::NotesView</name>
    <message>
        <source>Long text was cut to save space.</source>
        <translation>为节省空间，过长的文本已被截断。</translation>
    </message>
    <message>
        <source>This turn&apos;s text was dropped to make room for later turns.</source>
        <translation>为给后面的回合腾出空间，本回合的文本已被丢弃。</translation>
    </message>
    <message>
        <source>Debug note</source>
        <translation>调试信息</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>错误输出</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
</context>
<context>
    <name>quartet::duel::OpponentArt</name>
    <message>
        <source>Pip</source>
        <extracomment>The ladder&apos;s opponents, who are snakes. Their names must be short.</extracomment>
        <translation>豆豆</translation>
    </message>
    <message>
        <source>Zig</source>
        <translation>弯弯</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔苔</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>冲冲</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>悠悠</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>霸王</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>青藤</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>蕨叶</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>巫巫</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>智者</translation>
    </message>
    <message>
        <source>Just hatched, and never looks where it is going.</source>
        <translation>刚刚破壳，走路从来不看前面。</translation>
    </message>
    <message>
        <source>Cannot go straight for long, and ties itself in knots.</source>
        <translation>走不了几步直线，常把自己绕成结。</translation>
    </message>
    <message>
        <source>Creeps along the walls, and minds its own business.</source>
        <translation>贴着墙慢慢爬，只顾自己。</translation>
    </message>
    <message>
        <source>Runs straight ahead, and sees a dead end from far away.</source>
        <translation>一路直冲，老远就能看出死胡同。</translation>
    </message>
    <message>
        <source>Shy. It keeps away from you, and looks for space.</source>
        <translation>很害羞，总躲着你找空地。</translation>
    </message>
    <message>
        <source>Comes straight at you, and tries to cut you off.</source>
        <translation>直奔你而来，想截断你的去路。</translation>
    </message>
    <message>
        <source>Grows along the walls, and slowly takes your room.</source>
        <translation>沿着墙生长，慢慢挤占你的空间。</translation>
    </message>
    <message>
        <source>Holds the middle, and thinks seven turns ahead.</source>
        <translation>占据中央，能算到七个回合之后。</translation>
    </message>
    <message>
        <source>Stalks you, sets traps, and counts every ending.</source>
        <translation>紧盯着你，设下陷阱，残局算得一清二楚。</translation>
    </message>
    <message>
        <source>The expert. It has no habits, and forgives nothing.</source>
        <translation>专家。没有任何习惯，也不放过任何失误。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::OutsidePlayer</name>
    <message>
        <source>The script cannot start. Save it with Unix line ends, and without a byte order mark.</source>
        <translation>脚本无法启动。请以 Unix 换行符保存，且不要带字节顺序标记（BOM）。</translation>
    </message>
    <message>
        <source>The script&apos;s first line names “%1”, which was not found.</source>
        <translation>找不到脚本第一行指定的“%1”。</translation>
    </message>
    <message>
        <source>A direction that is not from 0 to 3 counts as hitting a wall.</source>
        <translation>不在 0 到 3 之间的方向按撞墙处理。</translation>
    </message>
    <message>
        <source>No whole line came within %1 ms of processor time and %2 ms of slack.</source>
        <translation>用完 %1 毫秒处理器时间和 %2 毫秒宽限后仍未输出完整的一行。</translation>
    </message>
    <message>
        <source>No whole line came within %1 ms of waiting. Does the bot flush its reply, or does it wait for more input?</source>
        <translation>等待 %1 毫秒后仍未收到完整的一行。程序是否忘了刷新输出，或者还在等待输入？</translation>
    </message>
    <message>
        <source>The program used more than its %1 MiB of memory.</source>
        <translation>程序占用的内存超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The program could not be started.</source>
        <translation>程序无法启动。</translation>
    </message>
    <message>
        <source>The program exited with status %1 before replying.</source>
        <translation>程序在回复前退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The program was ended by signal %1 before replying.</source>
        <translation>程序在回复前被信号 %1 终止。</translation>
    </message>
    <message>
        <source>The program printed more than %1 MB of output or %2 MB of errors in one turn.</source>
        <translation>程序在一个回合内的标准输出超过 %1 MB，或错误输出超过 %2 MB。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::RatioPlot</name>
    <message>
        <source>Log-likelihood ratio</source>
        <translation>对数似然比</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1 局</translation>
    </message>
    <message>
        <source>Better at %1</source>
        <translation>达到 %1 即更强</translation>
    </message>
    <message>
        <source>Not better at %1</source>
        <translation>达到 %1 即没有更强</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Refusal</name>
    <message>
        <source>The command is empty.</source>
        <translation>命令不能为空。</translation>
    </message>
    <message>
        <source>The program “%1” was not found on the PATH.</source>
        <translation>在 PATH 中找不到程序“%1”。</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>找不到程序“%1”。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a program.</source>
        <translation>“%1”是文件夹，不是程序。</translation>
    </message>
    <message>
        <source>“%1” is not executable. For a script, put its interpreter first.</source>
        <translation>“%1”不可执行。如果是脚本，请在前面写上解释器。</translation>
    </message>
    <message>
        <source>The bot&apos;s folder “%1” was not found.</source>
        <translation>找不到机器人的文件夹“%1”。</translation>
    </message>
    <message>
        <source>The source file “%1” was not found.</source>
        <translation>找不到源文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” speaks the King of Bots protocol, which knows only the board of 11 rows and 12 columns.</source>
        <translation>“%1”使用 King of Bots 协议，该协议只支持 11 行 12 列的棋盘。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::RequestRefusal</name>
    <message>
        <source>This match has the classic rules. A request stands for the arena rules, under which the snakes grow differently.</source>
        <translation>这局使用经典规则。请求只适用于竞技场规则，两者的蛇变长方式不同。</translation>
    </message>
    <message>
        <source>The King of Bots protocol knows only the board of 11 rows and 12 columns.</source>
        <translation>King of Bots 协议只支持 11 行 12 列的棋盘。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>%1 (blue) against %2 (red)</source>
        <translation>%1（蓝方）对 %2（红方）</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>谁占优势</translation>
    </message>
    <message>
        <source>Show that turn</source>
        <translation>查看那一回合</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Going %1 would have been better.</source>
        <translation>走“%1”会更好。</translation>
    </message>
    <message>
        <source>%1 went %2.</source>
        <translation>%1 走了“%2”。</translation>
    </message>
    <message>
        <source>Thinking about turn %L1 of %L2…</source>
        <translation>正在分析第 %L1/%L2 回合…</translation>
    </message>
    <message>
        <source>%1 lost it on turn %L2.</source>
        <translation>%1 输在第 %L2 回合。</translation>
    </message>
    <message>
        <source>The biggest chance was missed on turn %L1.</source>
        <translation>最大的机会是在第 %L1 回合错过的。</translation>
    </message>
    <message>
        <source>The search has found no better move.</source>
        <translation>搜索没有找到更好的走法。</translation>
    </message>
    <message>
        <source>From turn %L1 on, %2 could force a win.</source>
        <translation>从第 %L1 回合起，%2 已有必胜走法。</translation>
    </message>
    <message>
        <source>It looks about even.</source>
        <translation>看起来势均力敌。</translation>
    </message>
    <message>
        <source>%1 can force a win. That is proved.</source>
        <translation>%1 有必胜走法，这已得到证明。</translation>
    </message>
    <message>
        <source>%1 seems to be ahead.</source>
        <translation>%1 似乎占优。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Before turn %L1</source>
        <translation>第 %L1 回合之前</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Roster</name>
    <message>
        <source>The bot needs a name.</source>
        <translation>请给Bot起个名字。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>“%1” is the name of a built-in bot.</source>
        <translation>“%1”是内置Bot的名称。</translation>
    </message>
    <message>
        <source>A name cannot begin with “%1”.</source>
        <translation>名称不能以“%1”开头。</translation>
    </message>
    <message>
        <source>There is already a bot called “%1”.</source>
        <translation>已经有名为“%1”的Bot了。</translation>
    </message>
    <message>
        <source>The bot could not be saved.</source>
        <translation>无法保存这个Bot。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::RosterTab</name>
    <message>
        <source>Write a bot that plays Duel</source>
        <translation>编写一个会对战的Bot</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>新建Bot</translation>
    </message>
    <message>
        <source>Add a program</source>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>Your bots</source>
        <translation>你的Bot</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Time a turn</source>
        <translation>每回合时限</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Remove this bot?</source>
        <translation>移除这个Bot？</translation>
    </message>
    <message>
        <source>“%1” will leave this list and the leaderboard. Its files and its matches stay.</source>
        <translation>“%1”将从列表和排行榜中移除，它的文件和对局仍会保留。</translation>
    </message>
    <message>
        <source>Your bots will appear here, ready to be tested and to meet you or each other.
Drop a .cpp, .py or .java file here that was written for Botzone or King of Bots.</source>
        <translation>你的Bot会显示在这里，可以测试，也可以与你或彼此对战。
把为 Botzone 或 King of Bots 编写的 .cpp、.py 或 .java 文件拖到这里即可。</translation>
    </message>
    <message>
        <source>To make it stronger, open its source and change the function score().</source>
        <translation>想让它更强，请打开源文件，修改 score() 函数。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>立即测试</translation>
    </message>
</context>
<context>
    <name>quartet::duel::SeatChooser</name>
    <message>
        <source>Arena rules, which outside bots expect</source>
        <translation>竞技场规则（外部Bot只支持此规则）</translation>
    </message>
    <message>
        <source>Arena rules: fewer walls, and a longer first spurt of growth</source>
        <translation>竞技场规则：墙更少，开局连续变长的回合更多</translation>
    </message>
    <message>
        <source>%1 cannot play. %2</source>
        <translation>%1无法上场。%2</translation>
    </message>
    <message>
        <source>Arena rules</source>
        <translation>竞技场规则</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
</context>
<context>
    <name>quartet::duel::SeatPanels</name>
    <message>
        <source>Winner</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不计等级分</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已就绪</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>请选方向</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>quartet::duel::SourceFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
</context>
<context>
    <name>quartet::duel::StandingsModel</name>
    <message>
        <source>v %1</source>
        <extracomment>Heads the column of points against the bot in this place.</extracomment>
        <translation>对%1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 drawn, %5 lost</source>
        <translation>%1 对 %2：%3 胜 %4 平 %5 负</translation>
    </message>
</context>
<context>
    <name>quartet::duel::StarterBot</name>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TestTab</name>
    <message>
        <source>No bot to test yet</source>
        <translation>还没有可测试的Bot</translation>
    </message>
    <message>
        <source>A test plays one match, and shows each turn&apos;s request, reply, time and error output.</source>
        <translation>测试会进行一场对局，并显示每回合的请求、回复、用时和错误输出。</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>新建Bot</translation>
    </message>
    <message>
        <source>Bot to test</source>
        <translation>要测试的Bot</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>出发位置</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>as blue</source>
        <translation>执蓝</translation>
    </message>
    <message>
        <source>as red</source>
        <translation>执红</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Press Play to see each turn&apos;s request, reply, time and error output. Tests are not rated.</source>
        <translation>点击“开始”，查看每回合的请求、回复、用时和错误输出。测试不计等级分。</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>对局进行中…</translation>
    </message>
    <message>
        <source>The test was stopped.</source>
        <translation>测试已停止。</translation>
    </message>
    <message>
        <source>%1 won on turn %2.</source>
        <translation>%1在第 %2 回合获胜。</translation>
    </message>
    <message>
        <source>Drawn on turn %1.</source>
        <translation>第 %1 回合战平。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>The match cannot be played.</source>
        <translation>无法进行这场对局。</translation>
    </message>
    <message>
        <source>Botzone&apos;s limits</source>
        <translation>Botzone 的限制</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Tools</name>
    <message>
        <source>The bot needs %1, which was not found. Install it, then start Quartet again.</source>
        <translation>这个Bot需要 %1，但没有找到。请安装它，然后重新启动 Quartet。</translation>
    </message>
    <message>
        <source>The bot needs %1, which is not installed. On Debian, install the package %2.</source>
        <translation>这个Bot需要 %1，但尚未安装。在 Debian 上请安装软件包 %2。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TournamentGamesModel</name>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TournamentPage</name>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>v %1</source>
        <extracomment>Heads the column of points against the bot in this place.</extracomment>
        <translation>对%1</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Begun on %1; %2 of %3 games played. Elo counts this tournament alone, with a 95% margin. The columns on the right hold the points taken from each rival.</source>
        <translation>开始于 %1，已完成 %2 / %3 局。Elo 只根据本次循环赛计算，误差范围为 95% 置信区间。右侧各列是对阵相应名次的对手时的得分。</translation>
    </message>
    <message>
        <source>Tournament %1</source>
        <translation>第 %1 场循环赛</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TournamentResults</name>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Elo counts this tournament alone, with a 95% margin. The columns on the right hold the points taken from each rival.</source>
        <translation>Elo 只根据本次循环赛计算，误差范围为 95% 置信区间。右侧各列是对阵相应名次的对手时的得分。</translation>
    </message>
    <message>
        <source>The tournament cannot be opened</source>
        <translation>无法打开循环赛</translation>
    </message>
    <message>
        <source>Delete tournament %1?</source>
        <translation>删除第 %1 场循环赛？</translation>
    </message>
    <message>
        <source>Its standings will be gone. Its games stay under Matches.</source>
        <translation>它的积分榜将被删除，各局仍保留在对局列表中。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The tournament was not deleted</source>
        <translation>循环赛未能删除</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the tournament</source>
        <translation>导出循环赛</translation>
    </message>
    <message>
        <source>The tournament was not exported</source>
        <translation>循环赛未能导出</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TournamentTab</name>
    <message>
        <source>Players</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Games for each pair</source>
        <translation>每对选手的局数</translation>
    </message>
    <message>
        <source>Choose at least two players</source>
        <translation>请至少选择两名参赛者</translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>已完成 %1 / %2 局</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>两两对战</translation>
    </message>
    <message>
        <source>Getting the bots ready…</source>
        <translation>正在准备Bot…</translation>
    </message>
    <message>
        <source>Tournament %1: %2</source>
        <translation>第 %1 场：%2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Gauntlet: %1</source>
        <translation>车轮战：%1</translation>
    </message>
    <message>
        <source>Changed since this tournament began: %1. Going on mixes two versions.</source>
        <extracomment>The names of one or more bots.</extracomment>
        <translation>本场循环赛开始后有改动：%1。继续进行会混合两个版本的成绩。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TranscriptView</name>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>The chosen turn</source>
        <translation>所选回合</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
</context>
<context>
    <name>quartet::duel::TurnPanel</name>
    <message>
        <source>Side</source>
        <translation>哪一方</translation>
    </message>
    <message>
        <source>Bot to ask</source>
        <translation>要询问的Bot</translation>
    </message>
    <message>
        <source>No bots yet</source>
        <translation>还没有Bot</translation>
    </message>
    <message>
        <source>What the bot said</source>
        <translation>Bot的输出</translation>
    </message>
    <message>
        <source>Turn %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the request</source>
        <translation>复制请求</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ask my bot here</source>
        <translation>在此询问我的Bot</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>正在询问…</translation>
    </message>
    <message>
        <source>The expert: %1</source>
        <translation>专家：%1</translation>
    </message>
    <message>
        <source>%1 cannot be asked</source>
        <translation>无法询问 %1</translation>
    </message>
    <message>
        <source>%1 now: %2</source>
        <translation>%1 现在：%2</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>实战：%1</translation>
    </message>
    <message>
        <source>Only the move was kept. Replay files hold no more, and old matches make room for new ones.</source>
        <translation>只保留了走法。回放文件不含其他内容，较早的对局也会为新对局腾出空间。</translation>
    </message>
</context>
<context>
    <name>quartet::duel::View</name>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Which bot will last longer?</source>
        <translation>哪个Bot能活到最后？</translation>
    </message>
    <message>
        <source>to start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>蛇不能原地掉头。</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1已选好。</translation>
    </message>
    <message>
        <source>Last longer than the other snake.</source>
        <translation>比对手坚持得更久。</translation>
    </message>
    <message>
        <source>Mark deadly moves</source>
        <translation>标出会撞死的走法</translation>
    </message>
    <message>
        <source>Back to turn %L1.</source>
        <translation>回到第 %L1 回合。</translation>
    </message>
    <message>
        <source>Try going %1.</source>
        <translation>试试走“%1”。</translation>
    </message>
    <message>
        <source>The tails stay.</source>
        <translation>蛇尾不动。</translation>
    </message>
    <message>
        <source>That move is deadly.</source>
        <translation>这样走会撞死。</translation>
    </message>
    <message>
        <source>or click to steer blue</source>
        <translation>或点击来控制蓝方</translation>
    </message>
    <message>
        <source>or click to steer red</source>
        <translation>或点击来控制红方</translation>
    </message>
</context>
<context>
    <name>quartet::duel::Wording</name>
    <message>
        <source>Forfeit</source>
        <translation>判负</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <extracomment>Wins, draws and losses.</extracomment>
        <translation>胜–平–负</translation>
    </message>
    <message>
        <source>Bots run without a shell and with your own rights: they can read and change your files. Add only programs that you trust.</source>
        <translation>Bot不经过 shell，直接以你的权限运行，能够读取和修改你的文件。请只添加你信任的程序。</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Chooser</name>
    <message>
        <source>Reef</source>
        <translation>海域</translation>
    </message>
    <message>
        <source>From sunrise to night</source>
        <translation>从日出到夜晚</translation>
    </message>
    <message>
        <source>Where your waves wake things</source>
        <translation>你的波纹会唤醒万物</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家人数</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一人</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两人</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Commentary</name>
    <message>
        <source>Stung!</source>
        <translation>被蜇到了！</translation>
    </message>
    <message>
        <source>Hearts left: %L1</source>
        <translation>还剩 %L1 颗心</translation>
    </message>
    <message>
        <source>Look out: %1</source>
        <translation>小心：%1</translation>
    </message>
    <message>
        <source>Stars for this tide: %L1 of 3</source>
        <translation>这一潮得到 %L1 颗星（共 3 颗）</translation>
    </message>
    <message>
        <source>Gift taken: %1</source>
        <translation>得到礼物：%1</translation>
    </message>
    <message>
        <source>A clam lets its pearl go.</source>
        <translation>贝壳吐出了珍珠。</translation>
    </message>
    <message>
        <source>A crab steals a fruit.</source>
        <translation>螃蟹偷走了一颗果子。</translation>
    </message>
    <message>
        <source>A squid squirts its ink.</source>
        <translation>鱿鱼喷出了墨汁。</translation>
    </message>
    <message>
        <source>On the left, %1: %2.</source>
        <translation>左边是%1：%2。</translation>
    </message>
    <message>
        <source>In the middle, %1: %2.</source>
        <translation>中间是%1：%2。</translation>
    </message>
    <message>
        <source>On the right, %1: %2.</source>
        <translation>右边是%1：%2。</translation>
    </message>
</context>
<context>
    <name>quartet::fish::DailyPart</name>
    <message>
        <source>%1: %L2 tides</source>
        <extracomment>%1 is a reef. There are at least two tides.</extracomment>
        <translation>%1：共 %L2 潮</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Help</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Feed your baby</source>
        <translation>喂饱鱼宝宝</translation>
    </message>
    <message>
        <source>Dash past danger</source>
        <translation>冲过险境</translation>
    </message>
    <message>
        <source>or click to dash</source>
        <translation>或点击鼠标冲刺</translation>
    </message>
    <message>
        <source>Later in the day</source>
        <translation>天色渐晚</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>双人同游</translation>
    </message>
    <message>
        <source>or the mouse</source>
        <translation>或用鼠标</translation>
    </message>
    <message>
        <source>Carry more, score more</source>
        <translation>带得越多，得分越高</translation>
    </message>
    <message>
        <source>The player on the left is the striped father. The player on the right is the mother, and may use the mouse instead. You share the baby, the hearts and the score.</source>
        <translation>左边的玩家是带条纹的鱼爸爸，右边的玩家是鱼妈妈，也可以用鼠标。两人一起照顾鱼宝宝，共用爱心和得分。</translation>
    </message>
    <message>
        <source>Father</source>
        <translation>鱼爸爸</translation>
    </message>
    <message>
        <source>Mother</source>
        <translation>鱼妈妈</translation>
    </message>
    <message>
        <source>Catch fruit, and bring it to the baby before its ring runs out. If you are too late, you lose a heart; in Classic the game ends. After eight tides the baby is grown up. Calm has no hunger and no danger: there the baby grows by being fed.</source>
        <translation>接住果子，赶在鱼宝宝身边的圆环走完之前送给它。来晚了会少一颗心，经典模式则直接结束。经过八次潮汐，鱼宝宝就长大了。悠闲模式里不会饿，也没有危险，鱼宝宝吃够了就会长大。</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>小惊喜</translation>
    </message>
    <message>
        <source>Now and then a treat floats up. The magnet pulls fruit to you, the hourglass slows down hunger and danger, and the heart gives you a heart back.</source>
        <translation>偶尔会有小惊喜漂上来：磁铁把果子吸过来，沙漏让饥饿和危险都慢下来，爱心能补回一颗心。</translation>
    </message>
    <message>
        <source>Between two tides, three gifts float in bubbles. Swim into one and stay there. It lasts for the rest of the journey, and most can be taken twice.</source>
        <translation>两潮之间会漂来三个装着礼物的泡泡。游进其中一个，停一会儿就能得到它。礼物在整段旅程中一直有效，大多数可以拿两次。</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>三颗星</translation>
    </message>
    <message>
        <source>Each tide gives a star for getting through it, one for losing no heart, and one for its goal of points. A tide that you have reached can be played by itself. A lost journey can be retried from the start of its tide, but then sets no record.</source>
        <translation>每一潮有三颗星：游完得一颗，不丢爱心得一颗，达到目标分数再得一颗。到过的潮汐可以单独玩。旅程失败后可以从那一潮的开头重试，但不再计入纪录。</translation>
    </message>
    <message>
        <source>Waves in the Kelp Deep</source>
        <translation>海藻深谷的水波</translation>
    </message>
    <message>
        <source>Creatures of the Kelp Deep</source>
        <translation>海藻深谷的居民</translation>
    </message>
    <message>
        <source>You can carry twelve fruits. Each is worth 10 points more than the last, but slows you down. Blue stars make them worth up to four times as much. In Classic each is worth 10, and a blue star doubles that.</source>
        <translation>你最多能带十二颗果子，每颗比上一颗多 10 分，但也会让你游得更慢。蓝星最多能让得分变成四倍。经典模式中每颗 10 分，蓝星让得分翻倍。</translation>
    </message>
    <message>
        <source>On the second reef, each bite or dash sends out a small wave, and each meal a great one. Waves open buds, wake clams with pearls in them, and light the dark. Open many buds in a row, and one is a blue star.</source>
        <translation>在第二片海域，吃果子或冲刺会荡起小水波，每喂一次会荡起大水波。水波能打开花苞，唤醒藏着珍珠的贝壳，还能照亮黑暗。接连打开许多花苞，就会开出一颗蓝星。</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Medals</name>
    <message>
        <source>Big Mouthful</source>
        <translation>满载而归</translation>
    </message>
    <message>
        <source>Bring the baby 12 fruits at once.</source>
        <translation>一次给鱼宝宝送去 12 个果子。</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>贴身保镖</translation>
    </message>
    <message>
        <source>Dash at the shark to drive it off.</source>
        <translation>朝鲨鱼冲刺，把它赶走。</translation>
    </message>
    <message>
        <source>Family Day</source>
        <translation>全家福</translation>
    </message>
    <message>
        <source>Raise the baby with a second player. Calm will do.</source>
        <translation>两人一起把鱼宝宝养大，“悠闲”也算。</translation>
    </message>
    <message>
        <source>Pearl Diver</source>
        <translation>采珠人</translation>
    </message>
    <message>
        <source>Wake a clam in the Kelp Deep, and catch its pearl.</source>
        <translation>在海藻深谷唤醒贝壳，接住它的珍珠。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>Open 8 buds in one chain with your waves.</source>
        <translation>用水波一连打开 8 个花苞。</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>长大啦</translation>
    </message>
    <message>
        <source>Raise the baby in Journey or Together.</source>
        <translation>在“旅程”或“双人同游”中把鱼宝宝养大。</translation>
    </message>
    <message>
        <source>Wake-Up Call</source>
        <translation>虎口脱险</translation>
    </message>
    <message>
        <source>Gifted</source>
        <translation>礼物收藏家</translation>
    </message>
    <message>
        <source>Deep Diver</source>
        <translation>深海潜游</translation>
    </message>
    <message>
        <source>Raise the baby in the Kelp Deep, in Journey or Together.</source>
        <translation>在海藻深谷的“旅程”或“双人同游”中把鱼宝宝养大。</translation>
    </message>
    <message>
        <source>Starry Sea</source>
        <translation>满海星光</translation>
    </message>
    <message>
        <source>Earn three stars in 12 different tides.</source>
        <translation>在 12 个不同的潮中获得三颗星。</translation>
    </message>
    <message>
        <source>Wake a moray, and lose no heart in that tide.</source>
        <translation>吵醒海鳝，并且一颗心也不丢地度过这一潮。</translation>
    </message>
    <message>
        <source>Choose every gift, over several journeys.</source>
        <translation>把每种礼物都选过一次，可以分几次旅程完成。</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Module</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>大鱼喂小鱼</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>双人同游</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>A patient baby</source>
        <translation>鱼宝宝很耐饿</translation>
    </message>
    <message>
        <source>A hungry baby</source>
        <translation>鱼宝宝容易饿</translation>
    </message>
    <message>
        <source>Catch fruit and hurry back to your baby.</source>
        <translation>接住果子，赶快回去喂宝宝。</translation>
    </message>
    <message>
        <source>A very hungry baby</source>
        <translation>鱼宝宝饿得飞快</translation>
    </message>
    <message>
        <source>Finish, once the baby is grown up</source>
        <translation>鱼宝宝长大后结束旅程</translation>
    </message>
    <message>
        <source>Keep your baby safe as it grows</source>
        <translation>保护鱼宝宝，陪它长大</translation>
    </message>
    <message>
        <source>Two players, one family</source>
        <translation>两个人一起玩</translation>
    </message>
    <message>
        <source>No danger, for small children</source>
        <translation>没有危险，适合小朋友</translation>
    </message>
    <message>
        <source>Feed it for as long as you can</source>
        <translation>看看你能喂多久</translation>
    </message>
    <message>
        <source>One tide</source>
        <translation>单独一潮</translation>
    </message>
    <message>
        <source>Collect its three stars</source>
        <translation>集齐它的三颗星</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>A few new tides each day</source>
        <translation>每天几段新的潮汐</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Names</name>
    <message>
        <source>Coral Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Kelp Deep</source>
        <translation>海藻深谷</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>上午</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>午后</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>月升</translation>
    </message>
    <message>
        <source>Glowing night</source>
        <translation>荧光之夜</translation>
    </message>
    <message>
        <source>The canopy</source>
        <translation>藻林之冠</translation>
    </message>
    <message>
        <source>The arch</source>
        <translation>石拱门</translation>
    </message>
    <message>
        <source>The temple</source>
        <translation>海底神殿</translation>
    </message>
    <message>
        <source>The anchor</source>
        <translation>古锚</translation>
    </message>
    <message>
        <source>Whale bones</source>
        <translation>鲸骨</translation>
    </message>
    <message>
        <source>The wreck</source>
        <translation>沉船</translation>
    </message>
    <message>
        <source>The dark</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>The grotto</source>
        <translation>水晶洞</translation>
    </message>
    <message>
        <source>Swift fins</source>
        <translation>轻快鱼鳍</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>大肚皮</translation>
    </message>
    <message>
        <source>Quick dash</source>
        <translation>连续冲刺</translation>
    </message>
    <message>
        <source>Wide mouth</source>
        <translation>大嘴巴</translation>
    </message>
    <message>
        <source>Patient baby</source>
        <translation>耐心宝宝</translation>
    </message>
    <message>
        <source>Extra heart</source>
        <translation>多一颗心</translation>
    </message>
    <message>
        <source>Lucky stars</source>
        <translation>幸运星</translation>
    </message>
    <message>
        <source>Strong waves</source>
        <translation>强力水波</translation>
    </message>
    <message>
        <source>Thick skin</source>
        <translation>厚鳞甲</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>急流</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>刺豚</translation>
    </message>
    <message>
        <source>The shark</source>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Anglerfish</source>
        <translation>灯笼鱼</translation>
    </message>
    <message>
        <source>Moon jellies</source>
        <translation>海月水母</translation>
    </message>
    <message>
        <source>Crabs</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>The moray</source>
        <translation>海鳝</translation>
    </message>
    <message>
        <source>Squid</source>
        <translation>鱿鱼</translation>
    </message>
    <message>
        <source>Swim faster</source>
        <translation>游得更快</translation>
    </message>
    <message>
        <source>Carry three more fruits</source>
        <translation>多带三颗果子</translation>
    </message>
    <message>
        <source>Dash again sooner</source>
        <translation>冲刺恢复得更快</translation>
    </message>
    <message>
        <source>Catch fruit from further away</source>
        <translation>更远就能接到果子</translation>
    </message>
    <message>
        <source>Slower hunger, but fewer points</source>
        <translation>饿得慢，但得分少</translation>
    </message>
    <message>
        <source>One more heart, but faster hunger</source>
        <translation>多一颗心，但饿得快</translation>
    </message>
    <message>
        <source>Your waves reach further</source>
        <translation>水波传得更远</translation>
    </message>
    <message>
        <source>Never drop fruit, but swim slower</source>
        <translation>果子不会掉，但游得慢</translation>
    </message>
    <message>
        <source>A sting makes you drop your fruit. Swim around, or dash through.</source>
        <translation>被蜇到，果子就掉了。绕开它，或者冲过去。</translation>
    </message>
    <message>
        <source>They carry fruit and fish away. Keep an eye on your baby.</source>
        <translation>急流会把果子和鱼都冲走，要看好鱼宝宝。</translation>
    </message>
    <message>
        <source>Touch one and you lose a heart. Keep away, or dash through.</source>
        <translation>碰到它会少一颗心。躲远点，或者冲过去。</translation>
    </message>
    <message>
        <source>It is after your baby. Dash at it, or hide deep in the anemones.</source>
        <translation>它盯上了鱼宝宝。冲刺把它赶走，或者躲进海葵深处。</translation>
    </message>
    <message>
        <source>That light is not a fruit! One bite, and you lose a heart.</source>
        <translation>那点亮光可不是果子！被咬到会少一颗心。</translation>
    </message>
    <message>
        <source>A sting makes you drop your fruit. Your waves push them away.</source>
        <translation>被蜇到，果子就掉了。水波能把它们推开。</translation>
    </message>
    <message>
        <source>A wave wakes it, and its bite costs a heart. Get off the dotted line!</source>
        <translation>水波会吵醒它，被咬到会少一颗心。快离开那条虚线！</translation>
    </message>
    <message>
        <source>Their ink hides fruit and slows you down. A wave clears it.</source>
        <translation>墨汁会遮住果子，还让你变慢。水波能把它冲散。</translation>
    </message>
    <message>
        <source>They steal fruit, and pinch. Knock them off the kelp with a wave.</source>
        <translation>它们偷果子，还会夹人。用水波把它们从海藻上震下去。</translation>
    </message>
    <message>
        <source>More fruits are blue stars</source>
        <translation>蓝星出现得更多</translation>
    </message>
</context>
<context>
    <name>quartet::fish::ParentCard</name>
    <message>
        <source>Mother</source>
        <translation>鱼妈妈</translation>
    </message>
    <message>
        <source>Father</source>
        <translation>鱼爸爸</translation>
    </message>
    <message>
        <source>Carrying: %1</source>
        <translation>带着：%1</translation>
    </message>
</context>
<context>
    <name>quartet::fish::TideMap</name>
    <message>
        <source>Other modes</source>
        <translation>其他模式</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 / %L2 颗星</translation>
    </message>
</context>
<context>
    <name>quartet::fish::TideTile</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星星：%1 / 3</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未到达</translation>
    </message>
</context>
<context>
    <name>quartet::fish::Tutorial</name>
    <message>
        <source>Bring five at once</source>
        <translation>一次带回五颗</translation>
    </message>
    <message>
        <source>Tide %L1 · %2</source>
        <translation>第 %L1 潮 · %2</translation>
    </message>
    <message>
        <source>A new baby has hatched. How long can you last?</source>
        <translation>又一个鱼宝宝出生了。你能坚持多久？</translation>
    </message>
    <message>
        <source>The last tide: your baby is nearly grown.</source>
        <translation>最后一潮：鱼宝宝就快长大了。</translation>
    </message>
    <message>
        <source>Your baby has grown.</source>
        <translation>鱼宝宝又长大了一些。</translation>
    </message>
    <message>
        <source>All grown up!</source>
        <translation>长大啦！</translation>
    </message>
    <message>
        <source>The whole reef has come to see.</source>
        <translation>整片珊瑚礁的鱼儿都来看它了。</translation>
    </message>
    <message>
        <source>The wide sea is waiting.</source>
        <translation>广阔的大海在等着它。</translation>
    </message>
    <message>
        <source>Catch some fruit</source>
        <translation>去接几颗果子</translation>
    </message>
    <message>
        <source>Wait until it floats up, then swim into it.</source>
        <translation>等果子漂起来，再游过去接住。</translation>
    </message>
    <message>
        <source>Take the fruit to your baby</source>
        <translation>把果子送给鱼宝宝</translation>
    </message>
    <message>
        <source>Swim up to it before its ring runs out.</source>
        <translation>趁圆环还没走完，游到它身边。</translation>
    </message>
    <message>
        <source>The more you carry, the more you score, but the slower you swim.</source>
        <translation>带得越多，得分越高，不过也游得越慢。</translation>
    </message>
    <message>
        <source>Try a burst of speed</source>
        <translation>试试冲刺</translation>
    </message>
    <message>
        <source>Press %1 or click to dash.</source>
        <translation>按%1或点击鼠标就能冲刺。</translation>
    </message>
    <message>
        <source>Your baby is very hungry!</source>
        <translation>鱼宝宝饿坏啦！</translation>
    </message>
    <message>
        <source>Bring it fruit now, or you lose a heart.</source>
        <translation>快送果子过去，不然会少一颗心。</translation>
    </message>
    <message>
        <source>Bring it fruit now, or the game ends.</source>
        <translation>快送果子过去，不然游戏就结束了。</translation>
    </message>
    <message>
        <source>The sea is getting wilder.</source>
        <translation>海里的风浪越来越大了。</translation>
    </message>
    <message>
        <source>Goodbye, little one</source>
        <translation>再见了，小家伙</translation>
    </message>
    <message>
        <source>Press %1 to finish, or keep swimming to raise another baby.</source>
        <translation>按%1结束旅程，或者接着游，再养一个鱼宝宝。</translation>
    </message>
    <message>
        <source>You lost a heart</source>
        <translation>你失去了一颗心</translation>
    </message>
    <message>
        <source>Your baby waited too long for its fruit.</source>
        <translation>鱼宝宝等果子等得太久了。</translation>
    </message>
    <message>
        <source>Choose a gift</source>
        <translation>选一份礼物</translation>
    </message>
    <message>
        <source>Swim into a bubble and stay there. The gift is yours to keep.</source>
        <translation>游进一个泡泡，停一会儿，礼物就一直归你了。</translation>
    </message>
    <message>
        <source>Swim up to it. It grows when its ring of hearts is full.</source>
        <translation>游到它身边。爱心围满一圈，它就会长大。</translation>
    </message>
    <message>
        <source>For three stars, lose no heart and score %L1.</source>
        <translation>不丢爱心并得到 %L1 分，就有三颗星。</translation>
    </message>
    <message>
        <source>Buds</source>
        <translation>花苞</translation>
    </message>
    <message>
        <source>Clams</source>
        <translation>贝壳</translation>
    </message>
    <message>
        <source>Wake one with a wave, and catch its pearl.</source>
        <translation>用水波唤醒它，再接住它的珍珠。</translation>
    </message>
    <message>
        <source>Only you and your waves light the water. Keep eating, to see.</source>
        <translation>只有你和水波能照亮海水。不停地吃，才看得清。</translation>
    </message>
    <message>
        <source>Feeding sends a great wave</source>
        <translation>喂食会荡起大水波</translation>
    </message>
    <message>
        <source>Feed your baby among the buds, to open many at once.</source>
        <translation>在花苞中间喂鱼宝宝，一次就能打开许多。</translation>
    </message>
    <message>
        <source>Your baby grows when its ring of hearts is full.</source>
        <translation>爱心围满一圈，鱼宝宝就会长大。</translation>
    </message>
    <message>
        <source>Catch a ripe fruit. Its wave opens the buds near you.</source>
        <translation>接住一颗熟果子，荡起的水波会打开身边的花苞。</translation>
    </message>
    <message>
        <source>Your gift: %1</source>
        <translation>你的礼物：%1</translation>
    </message>
    <message>
        <source>Nothing ripe?</source>
        <translation>没有熟果子？</translation>
    </message>
    <message>
        <source>Press %1 or click to dash. That sends out a wave too.</source>
        <translation>按%1或点击鼠标冲刺，也会荡起水波。</translation>
    </message>
    <message>
        <source>Keep feeding</source>
        <translation>接着喂吧</translation>
    </message>
    <message>
        <source>Catch a blue star</source>
        <translation>吃一颗蓝星</translation>
    </message>
    <message>
        <source>Blue stars make the fruit you carry worth up to four times as much.</source>
        <translation>蓝星能让你带着的果子更值分，最多四倍。</translation>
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
        <source>The baby got too hungry</source>
        <translation>鱼宝宝饿坏了</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束旅程</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>You swam on to tide %L1</source>
        <translation>你一直游到了第 %L1 潮</translation>
    </message>
    <message>
        <source>You reached tide %L1 of %L2</source>
        <translation>你游到了第 %L1 潮（共 %L2 潮）</translation>
    </message>
    <message>
        <source>Feed your baby together until it is grown up.</source>
        <translation>一起喂鱼宝宝，直到它长大。</translation>
    </message>
    <message>
        <source>Feed your baby until it is grown up.</source>
        <translation>喂饱鱼宝宝，直到它长大。</translation>
    </message>
    <message>
        <source>Catch fruit, and bring it to your baby.</source>
        <translation>接住果子，送给鱼宝宝。</translation>
    </message>
    <message>
        <source>or click, and lead with the mouse</source>
        <translation>或点击后用鼠标引路</translation>
    </message>
    <message>
        <source>Your baby is all grown up</source>
        <translation>鱼宝宝长大啦</translation>
    </message>
    <message>
        <source>The shark was too quick</source>
        <translation>鲨鱼快了一步</translation>
    </message>
    <message>
        <source>Pricked by a pufferfish</source>
        <translation>被刺豚扎到了</translation>
    </message>
    <message>
        <source>Bitten by an anglerfish</source>
        <translation>被灯笼鱼咬到了</translation>
    </message>
    <message>
        <source>End the game as a winner, once the baby is grown up</source>
        <translation>鱼宝宝长大后，以胜利结束游戏</translation>
    </message>
    <message numerus="yes">
        <source>Keep your baby fed for %n tide(s).</source>
        <translation>
            <numerusform>喂饱鱼宝宝，游过 %n 次潮汐。</numerusform>
        </translation>
    </message>
    <message>
        <source>Safely through</source>
        <translation>平安游过</translation>
    </message>
    <message>
        <source>Bitten by the moray</source>
        <translation>被海鳝咬到了</translation>
    </message>
    <message>
        <source>Bring it fruit before its ring runs out.</source>
        <translation>要趁圆环还没走完，把果子送给它。</translation>
    </message>
    <message>
        <source>Lose no heart for another star.</source>
        <translation>不丢爱心，还能再得一颗星。</translation>
    </message>
    <message>
        <source>Score %L1 in “%2” for another star.</source>
        <translation>在“%2”得到 %L1 分，还能再得一颗星。</translation>
    </message>
    <message>
        <source>Retry this tide</source>
        <translation>重试这一潮</translation>
    </message>
    <message>
        <source>Retried: sets no record</source>
        <translation>已重试：不计纪录</translation>
    </message>
    <message>
        <source>For three stars, lose no heart and score %L1.</source>
        <translation>不丢爱心并得到 %L1 分，就有三颗星。</translation>
    </message>
    <message>
        <source>When nothing is ripe, dash at the buds to open them.</source>
        <translation>没有熟果子时，朝花苞冲刺就能打开它们。</translation>
    </message>
</context>
<context>
    <name>quartet::net::Doorway</name>
    <message>
        <source>“%1” is no numeric address</source>
        <translation>“%1”不是数字形式的地址</translation>
    </message>
    <message>
        <source>QUARTET_NETWORK=loopback allows only this computer</source>
        <translation>QUARTET_NETWORK=loopback 只允许连接本机</translation>
    </message>
</context>
<context>
    <name>quartet::net::Guest</name>
    <message>
        <source>QUARTET_NETWORK=loopback allows only this computer</source>
        <translation>QUARTET_NETWORK=loopback 只允许连接本机</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>没有回应</translation>
    </message>
    <message>
        <source>That game has all its players.</source>
        <translation>那个对局已经满员。</translation>
    </message>
    <message>
        <source>The host has another version of Quartet, or plays another game.</source>
        <translation>房主的 Quartet 版本不同，或玩的是别的游戏。</translation>
    </message>
    <message>
        <source>Your player knows only the rules “%1”, so the host must choose those.</source>
        <translation>你的玩家只懂“%1”规则，请房主改用该规则。</translation>
    </message>
    <message>
        <source>The host has turned you away.</source>
        <translation>房主拒绝了你的加入。</translation>
    </message>
</context>
<context>
    <name>quartet::net::Link</name>
    <message>
        <source>The host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>No game answers there: %1.</source>
        <translation>那里没有对局回应：%1。</translation>
    </message>
    <message>
        <source>The connection was lost, and did not come back in time.</source>
        <translation>连接已断开，且未能及时恢复。</translation>
    </message>
    <message>
        <source>The two computers no longer agree about the game, so it has been stopped.</source>
        <translation>两台电脑上的对局状态已不一致，对局已中止。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已离开。</translation>
    </message>
    <message>
        <source>That game cannot be played here: %1.</source>
        <translation>这里无法进行那个对局：%1。</translation>
    </message>
</context>
<context>
    <name>quartet::snake::Chooser</name>
    <message>
        <source>You choose the level on the map. A bump costs a heart, and you have five on Easy, three on Medium and one on Hard.</source>
        <translation>在地图上选择关卡。每撞一次失去一颗心：简单有五颗，中等三颗，困难一颗。</translation>
    </message>
</context>
<context>
    <name>quartet::snake::FoodLegend</name>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 分</translation>
    </message>
    <message>
        <source>Gold star</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>%1 points, be quick</source>
        <translation>%1 分，限时</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Slows you</source>
        <translation>让你变慢</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Shrinks you</source>
        <translation>让你变短</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Cross your tail</source>
        <translation>穿过自己</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Lands on a “!”</source>
        <translation>落在“!”处</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Freezes the others</source>
        <translation>冻住其他蛇</translation>
    </message>
    <message>
        <source>Cross any snake</source>
        <translation>穿过任何蛇</translation>
    </message>
</context>
<context>
    <name>quartet::snake::GoalBanner</name>
    <message numerus="yes">
        <source>Be first to eat %n apple(s)</source>
        <translation>
            <numerusform>抢先吃到 %n 个苹果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Catch %n mouse or mice</source>
        <translation>
            <numerusform>抓住 %n 只老鼠</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the berries</source>
        <translation>吃光所有浆果</translation>
    </message>
    <message>
        <source>Reach the burrow</source>
        <translation>到达洞穴</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n apple(s)</source>
        <translation>
            <numerusform>吃 %n 个苹果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::Help</name>
    <message>
        <source>Eat and grow</source>
        <translation>吃苹果，长身体</translation>
    </message>
    <message>
        <source>Each apple is worth a point and makes the snake longer. Fill the whole board to win. Quick turns are remembered, so tight U-turns work.</source>
        <translation>每吃一个苹果得一分，蛇也长一节，填满整个场地即获胜。快速连按的转向会依次生效，紧贴着掉头也没问题。</translation>
    </message>
    <message>
        <source>or swipe to turn</source>
        <translation>或滑动来转向</translation>
    </message>
    <message>
        <source>Stay out of trouble</source>
        <translation>别撞上</translation>
    </message>
    <message>
        <source>Running into yourself ends the game, and so does the hedge. In Wrap there is no hedge: leave by one edge and come back by the other. With Gentle, a bump only stops you.</source>
        <translation>撞到自己或树篱，游戏就结束。穿墙模式没有树篱：从一边出去，从另一边回来。开启“温和”后，撞到只会停下。</translation>
    </message>
    <message>
        <source>to pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Meet the goal above the board, and do it quickly for more stars. A bump stops you and costs a heart. Portals come in pairs, a key opens the gates with its sign, and thorn balls hurt only your head.</source>
        <translation>完成棋盘上方的目标，越快星星越多。撞到会停下并失去一颗心。传送门成对出现，钥匙能打开图案相同的门，刺球只会伤到蛇头。</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>派对</translation>
    </message>
    <message>
        <source>Score by eating, and whenever another snake goes out before you. The tide ends each round. Up to four play, with keys or gamepads.</source>
        <translation>吃东西能得分，别的蛇比你先出局也能得分。每一轮以涨潮收场。最多四人，用键盘或手柄都行。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Eat one thing soon after another, and each is worth up to five times as much. Ice slows you, a mushroom shrinks you, and a ghost lets you cross your body. Rocks land on a “!”.</source>
        <translation>吃得够快就能连吃加倍，得分最高五倍。冰块让你变慢，蘑菇让你变短，幽灵让你穿过自己的身体。石头会落在“!”处。</translation>
    </message>
    <message>
        <source>The autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Hand the snake over at any time, and steer to take it back. A game with its help sets no record.</source>
        <translation>随时可以交给自动驾驶，按方向键即可接管。用过自动驾驶的一局不计入纪录。</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>调速</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LawnOptions</name>
    <message>
        <source>Gentle: a bump only stops you</source>
        <translation>温和：撞到只会停下</translation>
    </message>
    <message>
        <source>Speed rises with the score</source>
        <translation>速度随得分加快</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>地图</translation>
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
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>A point for each</source>
        <translation>每个一分</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Special foods, combos and falling rocks</source>
        <translation>特殊食物、连吃加倍和落石</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>场地：%1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelCollection</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>它不是文本文件</translation>
    </message>
    <message>
        <source>it holds no level</source>
        <translation>里面没有关卡</translation>
    </message>
    <message>
        <source>line %1: there are more levels than the limit of %2</source>
        <translation>第 %1 行：关卡数超过了 %2 的上限</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>第 %1 关 %2</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelLibrary</name>
    <message>
        <source>these levels have been removed</source>
        <translation>这些关卡已被移除</translation>
    </message>
    <message>
        <source>Pasted levels</source>
        <translation>粘贴的关卡</translation>
    </message>
    <message>
        <source>no copy can be kept in the data folder: %1</source>
        <translation>无法在数据文件夹中保存副本：%1</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelMap</name>
    <message>
        <source>The Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>The Crystal Cave</source>
        <translation>水晶洞</translation>
    </message>
    <message>
        <source>The Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>The Jungle</source>
        <translation>丛林</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 stars</source>
        <translation>%1 · %2/%3 颗星</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelPanel</name>
    <message numerus="yes">
        <source>%1 · %n heart(s)</source>
        <translation>
            <numerusform>%1 · %n 颗心</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>这一关无法游玩</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more level(s) to open it.</source>
        <translation>
            <numerusform>再通过 %n 关即可解锁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>你的最好成绩：%1</translation>
    </message>
    <message>
        <source>Two stars within %1</source>
        <translation>%1 内得两颗星</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 内得三颗星</translation>
    </message>
    <message>
        <source>Bumps cost no hearts here.</source>
        <translation>在这一关，撞到也不会失去心。</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelStone</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1/3</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelView</name>
    <message numerus="yes">
        <source>%1. %n heart(s) left.</source>
        <translation>
            <numerusform>%1。还剩 %n 颗心。</numerusform>
        </translation>
    </message>
    <message>
        <source>A key. Its gates are open.</source>
        <translation>拿到钥匙，门开了。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>or swipe to turn</source>
        <translation>或滑动来转向</translation>
    </message>
    <message>
        <source>Into the water</source>
        <translation>掉进水里了</translation>
    </message>
    <message>
        <source>That gate is locked</source>
        <translation>那扇门还锁着</translation>
    </message>
    <message>
        <source>Into a thorn ball</source>
        <translation>撞上刺球了</translation>
    </message>
    <message>
        <source>You bit yourself</source>
        <translation>咬到自己了</translation>
    </message>
    <message>
        <source>Into a rival</source>
        <translation>撞上对手了</translation>
    </message>
    <message>
        <source>Into a wall</source>
        <translation>撞墙了</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>走进死胡同了</translation>
    </message>
    <message>
        <source>A rival was faster</source>
        <translation>对手更快一步</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>时间到了</translation>
    </message>
    <message>
        <source>Finish within %1 for another star.</source>
        <translation>在 %1 内完成，可再得一颗星。</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>再试一次吧！</translation>
    </message>
</context>
<context>
    <name>quartet::snake::LobbyPage</name>
    <message>
        <source>To join, press one of your keys or a gamepad’s button</source>
        <translation>按下你的按键或手柄按钮即可加入</translation>
    </message>
    <message>
        <source>%1 joins as %2</source>
        <translation>%1 作为%2加入</translation>
    </message>
    <message>
        <source>Free to join</source>
        <translation>可以加入</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>手柄 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Watch the bots</source>
        <translation>观看 Bot 对战</translation>
    </message>
</context>
<context>
    <name>quartet::snake::MapPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Other modes</source>
        <translation>其他模式</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1/%L2 颗星</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>Quartet’s copy of these levels is deleted. Your own file and your results stay.</source>
        <translation>将删除 Quartet 保存的这些关卡的副本。你自己的文件和成绩都会保留。</translation>
    </message>
    <message>
        <source>The levels cannot be removed</source>
        <translation>无法移除这些关卡</translation>
    </message>
</context>
<context>
    <name>quartet::snake::Medals</name>
    <message>
        <source>Apple Picker</source>
        <translation>摘苹果</translation>
    </message>
    <message>
        <source>Eat 10 times in one game of Walls or Wrap.</source>
        <translation>在一局“围墙”或“穿墙”中吃到 10 次食物。</translation>
    </message>
    <message>
        <source>Leave by all four edges in one game of Wrap.</source>
        <translation>在一局“穿墙”中穿过全部四条边。</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>美食家</translation>
    </message>
    <message>
        <source>Eat all five kinds of food in one Feast.</source>
        <translation>在一局“盛宴”中吃遍五种食物。</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>追尾巴</translation>
    </message>
    <message>
        <source>On the lawn, grow 8 long and step where your tail just was.</source>
        <translation>在草坪上长到 8 节，再走进尾巴刚离开的格子。</translation>
    </message>
    <message>
        <source>Quick Bites</source>
        <translation>狼吞虎咽</translation>
    </message>
    <message>
        <source>Eat fast enough for a ×5 combo in a Feast.</source>
        <translation>在“盛宴”中吃得够快，达成 ×5 连吃加倍。</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>长尾巴</translation>
    </message>
    <message>
        <source>Grow 60 long in Walls or Wrap.</source>
        <translation>在“围墙”或“穿墙”中长到 60 节。</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>旅行家</translation>
    </message>
    <message>
        <source>Win a level in each world of the campaign.</source>
        <translation>在闯关模式的每个世界各通过一关。</translation>
    </message>
    <message>
        <source>Party Animal</source>
        <translation>派对之星</translation>
    </message>
    <message>
        <source>Win a party that has a hard bot in it.</source>
        <translation>赢下一场有困难Bot参加的派对。</translation>
    </message>
    <message>
        <source>Star Gardener</source>
        <translation>摘星园丁</translation>
    </message>
    <message>
        <source>Earn three stars in 30 levels of the campaign.</source>
        <translation>在闯关模式的 30 个关卡中获得三颗星。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>满园</translation>
    </message>
    <message>
        <source>Fill a whole lawn. A small one will do.</source>
        <translation>填满整片草坪，小草坪也算。</translation>
    </message>
    <message>
        <source>World Tour</source>
        <translation>环游世界</translation>
    </message>
</context>
<context>
    <name>quartet::snake::Module</name>
    <message>
        <source>Wrap</source>
        <translation>穿墙</translation>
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
        <source>A steady pace</source>
        <translation>不紧不慢</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Autopilot on or off</source>
        <translation>开关自动驾驶</translation>
    </message>
    <message>
        <source>Faster autopilot</source>
        <translation>自动驾驶加速</translation>
    </message>
    <message>
        <source>Slower autopilot</source>
        <translation>自动驾驶减速</translation>
    </message>
    <message>
        <source>Show the autopilot’s route</source>
        <translation>显示自动驾驶路线</translation>
    </message>
    <message>
        <source>With autopilot</source>
        <translation>用过自动驾驶</translation>
    </message>
    <message>
        <source>Eat, grow, and don’t bite your own tail.</source>
        <translation>越吃越长，小心别咬到自己。</translation>
    </message>
    <message>
        <source>Go out at one side, and come in at the other</source>
        <translation>从一边出去，从另一边回来</translation>
    </message>
    <message>
        <source>A slow stroll</source>
        <translation>慢慢散步</translation>
    </message>
    <message>
        <source>A sprint</source>
        <translation>全速冲刺</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿方</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Five worlds of mazes, with stars</source>
        <translation>五个迷宫世界，赢取星星</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>派对</translation>
    </message>
    <message>
        <source>Up to four friends or bots</source>
        <translation>最多四位朋友或 Bot</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>逐渐加速</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1/%L2 颗星</translation>
    </message>
    <message>
        <source>there is no bot “%1”</source>
        <translation>没有名为“%1”的 Bot</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>简单Bot</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>中等Bot</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>困难Bot</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>One new maze each day</source>
        <translation>每天一个新迷宫</translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyBoards</name>
    <message>
        <source>Round %1 is a tie</source>
        <translation>第 %1 轮打平</translation>
    </message>
    <message>
        <source>Round %1 goes to %2</source>
        <translation>%2 赢得第 %1 轮</translation>
    </message>
    <message>
        <source>The leaders are level, so there is another round</source>
        <translation>领先者同分，再加赛一轮</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>先得 %n 分者获胜</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyOptions</name>
    <message numerus="yes">
        <source>First to %n point(s)</source>
        <translation>
            <numerusform>先得 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Another arena each round</source>
        <translation>每轮换一个场地</translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyView</name>
    <message>
        <source>%1 bot</source>
        <translation>%1Bot</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>The tide is coming in</source>
        <translation>涨潮了</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 出局</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标分</translation>
    </message>
    <message numerus="yes">
        <source>Outlast the others, and eat. The first to %n point(s) wins.</source>
        <translation>
            <numerusform>多吃，并坚持到最后。先得 %n 分者获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>or steer to start</source>
        <translation>或转向即可开始</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
</context>
<context>
    <name>quartet::snake::Pilot</name>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Show route</source>
        <translation>显示路线</translation>
    </message>
</context>
<context>
    <name>quartet::snake::PilotStrip</name>
    <message>
        <source>With autopilot help, a game sets no record</source>
        <translation>用过自动驾驶，本局不计入纪录</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Always fills the board, in very few steps</source>
        <translation>总能填满场地，而且步数极少</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>探路</translation>
    </message>
    <message>
        <source>Takes the shortest way for as long as it can reach its tail</source>
        <translation>只要还追得上尾巴，就走最短的路</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>You are steering</source>
        <translation>由你操控</translation>
    </message>
    <message>
        <source>Safe: it will fill the board</source>
        <translation>已安全：必定填满场地</translation>
    </message>
    <message>
        <source>Working its way to safety…</source>
        <translation>正在寻找安全的走法…</translation>
    </message>
    <message>
        <source>Doing its best</source>
        <translation>尽力而为</translation>
    </message>
    <message>
        <source>It got stuck. Over to you</source>
        <translation>自动驾驶卡住了，请你接手</translation>
    </message>
    <message>
        <source>The autopilot can take over at any time</source>
        <translation>随时可以交给自动驾驶</translation>
    </message>
</context>
<context>
    <name>quartet::snake::SeatCard</name>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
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
        <translation>你填满了整个场地！</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连吃</translation>
    </message>
    <message>
        <source>Eat quickly for a combo, and mind the rocks.</source>
        <translation>吃得够快就能连吃加倍，小心落石。</translation>
    </message>
    <message>
        <source>Into a rock</source>
        <translation>撞上了石头</translation>
    </message>
    <message>
        <source>The snake bit itself</source>
        <translation>蛇咬到了自己</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>场地填满了！</translation>
    </message>
    <message>
        <source>Stopped. Turn to go on.</source>
        <translation>停下了，转个方向继续。</translation>
    </message>
    <message>
        <source>Eat and grow. A bump only stops you.</source>
        <translation>边吃边长大，撞到只会停下。</translation>
    </message>
    <message>
        <source>No way left to go</source>
        <translation>无路可走了</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Campaign</name>
    <message>
        <source>%1. %2</source>
        <translation>第 %1 关 %2</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>已通关：%1 / %2</translation>
    </message>
    <message>
        <source>★ %1 of %2</source>
        <translation>★ %1 / %2</translation>
    </message>
    <message>
        <source>Fewest moves possible: %L1</source>
        <translation>可能的最少步数：%L1</translation>
    </message>
    <message>
        <source>Fewest moves known: %L1</source>
        <translation>已知的最少步数：%L1</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::CollectionExport</name>
    <message>
        <source>Export collection</source>
        <translation>导出关卡集</translation>
    </message>
    <message>
        <source>SOK text (*.sok)</source>
        <translation>SOK 文本 (*.sok)</translation>
    </message>
    <message>
        <source>SLC XML (*.slc)</source>
        <translation>SLC XML (*.slc)</translation>
    </message>
    <message>
        <source>The collection was not exported</source>
        <translation>关卡集未能导出</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::CollectionMenu</name>
    <message>
        <source>Export with your solutions…</source>
        <translation>连同你的解法一起导出…</translation>
    </message>
    <message>
        <source>Its solutions are my own</source>
        <translation>其中的解法是我自己的</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>没有说明。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>“%1” will leave the library. Its levels stay as a file in %2, which you can open again.</source>
        <translation>“%1”将从关卡库中移除。其中的关卡会作为文件保留在 %2，可以再次打开。</translation>
    </message>
    <message>
        <source>“%1” will leave the library. The file that it came from and your solutions stay.</source>
        <translation>“%1”将从关卡库中移除。原文件和你的解法都会保留。</translation>
    </message>
    <message>
        <source>Remove this collection?</source>
        <translation>移除这个关卡集？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The collection was not changed</source>
        <translation>关卡集未能修改</translation>
    </message>
    <message>
        <source>Stop optimising</source>
        <translation>停止优化</translation>
    </message>
    <message>
        <source>Optimise the solutions…</source>
        <translation>优化全部解法…</translation>
    </message>
    <message>
        <source>The collection cannot be optimised</source>
        <translation>无法优化此关卡集</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::DailyPart</name>
    <message>
        <source>Push every crate home</source>
        <translation>把每个箱子推到位</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::EditorPage</name>
    <message>
        <source>Board</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Cannot paste the clipboard</source>
        <translation>无法粘贴剪贴板的内容</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>暂时还不能玩</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Test-play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的修改</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>已保存到“%1”</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>未命名关卡</translation>
    </message>
    <message>
        <source>Column %1
Row %2</source>
        <translation>第 %1 列
第 %2 行</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases.
Arrows move, %1 paints, Shift+arrows draw a line, %2 erases.</source>
        <translation>拖动鼠标绘制，右键擦除。
方向键移动，%1 绘制，Shift+方向键画线，%2 擦除。</translation>
    </message>
    <message>
        <source>The drawing cannot move further</source>
        <translation>图形无法再移动</translation>
    </message>
    <message>
        <source>Unsaved changes, of which no copy can be kept on disk</source>
        <translation>有未保存的更改，且无法在磁盘上保留副本</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::FileMessages</name>
    <message>
        <source>The board has no keeper.</source>
        <translation>关卡里没有搬运工。</translation>
    </message>
    <message>
        <source>The board has %1 keepers, but must have one.</source>
        <translation>关卡里有 %1 个搬运工，但只能有一个。</translation>
    </message>
    <message>
        <source>The numbers of boxes (%1) and goals (%2) differ.</source>
        <translation>箱子数（%1）与目标点数（%2）不相等。</translation>
    </message>
    <message>
        <source>The keeper can reach no box.</source>
        <translation>搬运工够不着任何箱子。</translation>
    </message>
    <message>
        <source>The board is not enclosed by walls; its edge counts as one.</source>
        <translation>关卡没有被墙围住，边缘按墙处理。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>gzip 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>“%1” is not a Sokoban square.</source>
        <translation>“%1”不是推箱子的地图符号。</translation>
    </message>
    <message>
        <source>The level is for %1, not Sokoban.</source>
        <translation>这是 %1 的关卡，不是推箱子关卡。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the folder cannot be renamed</source>
        <translation>无法重命名文件夹</translation>
    </message>
    <message>
        <source>Pasted levels</source>
        <translation>粘贴的关卡</translation>
    </message>
    <message>
        <source>Your own collections are always in UTF-8.</source>
        <translation>自建的关卡集始终使用 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Levels can be saved only in your own collections.</source>
        <translation>关卡只能保存到自建的关卡集中。</translation>
    </message>
    <message>
        <source>another window is saving there</source>
        <translation>另一个窗口正在向这里保存</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk full</source>
        <translation>文件夹只读或磁盘已满</translation>
    </message>
    <message>
        <source>The collection is no longer in the library.</source>
        <translation>该关卡集已不在关卡库中。</translation>
    </message>
    <message>
        <source>The collection is larger than the limit of %1 MiB once unpacked.</source>
        <translation>关卡集展开后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 lines.</source>
        <translation>文件超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The collection has more than the limit of %1 levels.</source>
        <translation>关卡集超过了 %1 个关卡的上限。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %1x%1 squares.</source>
        <translation>关卡大小超过了 %1×%1 格的上限。</translation>
    </message>
    <message>
        <source>There are more moves than the limit of %1.</source>
        <translation>步数超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>Run lengths are nested deeper than the limit of %1.</source>
        <translation>游程编码的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>XML elements are nested deeper than the limit of %1.</source>
        <translation>XML 元素的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a move: use the letters l, u, r and d.</source>
        <translation>“%1”不是有效的走法，请使用字母 l、u、r、d。</translation>
    </message>
    <message>
        <source>The moves have a stray count or bracket.</source>
        <translation>走法中有多余的数字或括号。</translation>
    </message>
    <message>
        <source>The moves mark more than one current position with “*”.</source>
        <translation>走法中用“*”标记了不止一个当前位置。</translation>
    </message>
    <message>
        <source>There is no Sokoban level in it.</source>
        <translation>其中没有推箱子关卡。</translation>
    </message>
    <message>
        <source>There is no Sokoban level in the folder&apos;s files.</source>
        <translation>该文件夹的文件中没有推箱子关卡。</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translation>某个 XML 元素的属性超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML 有错误：%1</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are refused because they can expand beyond any limit.</source>
        <translation>文件声明了 XML 实体。实体可能无限展开，因此不予读取。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>The name %1 tells no format: end it in .sok, .xsb, .txt or .slc.</source>
        <translation>无法从文件名 %1 判断格式，请以 .sok、.xsb、.txt 或 .slc 结尾。</translation>
    </message>
    <message>
        <source>it is a database, not a level file</source>
        <translation>这是数据库，不是关卡文件</translation>
    </message>
    <message>
        <source>Another window has changed this level since you opened it.</source>
        <translation>你打开此关卡后，另一个窗口修改了它。</translation>
    </message>
    <message>
        <source>The zip archive holds more than the limit of %L1 files or %L2 MiB.</source>
        <translation>压缩包超出了上限：%L1 个文件或 %L2 MiB。</translation>
    </message>
    <message>
        <source>The moves do not fit this level: from its start, move %L1 is blocked.</source>
        <translation>这些走法不适用于本关：从开局走起，第 %L1 步走不通。</translation>
    </message>
    <message>
        <source>The zip archive is damaged.</source>
        <translation>压缩包已损坏。</translation>
    </message>
    <message>
        <source>It is damaged, locked, or packed in an unusual way.</source>
        <translation>它已损坏、已加密，或使用了不常见的压缩方式。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::FilterBar</name>
    <message>
        <source>Solved</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>Solved or not</source>
        <translation>不论是否通关</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>未通关</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意大小</translation>
    </message>
    <message>
        <source>%1 to %2 across</source>
        <translation>边长 %1 至 %2</translation>
    </message>
    <message>
        <source>%1 across or more</source>
        <translation>边长 %1 及以上</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Any crates</source>
        <translation>任意箱数</translation>
    </message>
    <message>
        <source>%1 to %2 crates</source>
        <translation>%1 至 %2 个箱子</translation>
    </message>
    <message>
        <source>%1 crates or more</source>
        <translation>%1 个箱子及以上</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按原顺序</translation>
    </message>
    <message>
        <source>Unsolved first</source>
        <translation>未通关的在前</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>小的在前</translation>
    </message>
    <message>
        <source>Fewest crates first</source>
        <translation>箱子少的在前</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>按作者</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>任意作者</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Help</name>
    <message>
        <source>Push every crate onto a goal</source>
        <translation>把每个箱子都推到目标点上</translation>
    </message>
    <message>
        <source>You can push one crate at a time, and never pull. A crate that is in place shows a tick.</source>
        <translation>一次只能推一个箱子，而且不能拉。归位的箱子会显示对勾。</translation>
    </message>
    <message>
        <source>walk and push</source>
        <translation>行走和推箱</translation>
    </message>
    <message>
        <source>Mistakes cost nothing</source>
        <translation>走错了也没关系</translation>
    </message>
    <message>
        <source>A cross marks a crate that can no longer reach a goal. Undo as far as you like. Redo brings the moves back, even after a restart.</source>
        <translation>再也到不了目标点的箱子会标上叉号。你可以随意撤销；即使重来，也能用“重做”找回走过的步子。</translation>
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
        <source>Or use the mouse</source>
        <translation>也可以用鼠标</translation>
    </message>
    <message>
        <source>Click the floor to walk there. Click or drag a crate to see where it can go, and to send it there. The wheel goes back and forth through your moves.</source>
        <translation>点击地面即可走过去。点击或拖动箱子，可以看到它能去哪里，并把它推过去。滚动滚轮可以在走过的步骤间前后移动。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>卡关了怎么办</translation>
    </message>
    <message>
        <source>Hint draws the next crate’s route, or takes you back if the position is lost. Solve plays the rest. A level solved with help is marked, and earns no stars.</source>
        <translation>“提示”会画出下一个箱子的路线；如果局面已经无解，则带你退回去。“求解”会自动走完本关。借助提示通过的关卡会带有标记，不得星星。</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>标准步数与星星</translation>
    </message>
    <message>
        <source>Solving a level earns one star. Within one and a half times its par you earn two, and within par three. Moves that you undo do not count.</source>
        <translation>过关即得一星，步数在标准的一倍半以内得两星，在标准以内得三星。撤销的步子不计入。</translation>
    </message>
    <message>
        <source>Endless and Daily</source>
        <translation>无尽模式与每日一关</translation>
    </message>
    <message>
        <source>Endless makes a new level every time. Daily is the same for everyone, and grows harder from Monday to the weekend.</source>
        <translation>无尽模式每次生成一个新关卡。每日一关人人相同，从周一到周末逐渐变难。</translation>
    </message>
    <message>
        <source>skip a level in Endless</source>
        <translation>在无尽模式中换一关</translation>
    </message>
    <message>
        <source>Think backwards</source>
        <translation>倒过来想</translation>
    </message>
    <message>
        <source>Reverse starts with the crates on their goals, and you pull them. Each direction keeps its position. When the two meet, the level is solved.</source>
        <translation>逆推时箱子从目标出发，由你来拉。两个方向各自保留局面，一旦会合即告通关。</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>your solutions</source>
        <translation>你的解法</translation>
    </message>
    <message>
        <source>Shorter solutions</source>
        <translation>更短的解法</translation>
    </message>
    <message>
        <source>Every way that you win is kept. Optimise, in their list, looks for a shorter one, which is marked as the machine’s and earns no stars.</source>
        <translation>你的每种过关走法都会保存。解法列表中的“优化”会寻找更短的走法，结果标为机器所得，不计星星。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::HintController</name>
    <message>
        <source>It may still be possible to win.</source>
        <translation>也许仍然可以过关。</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>本关无解。</translation>
    </message>
    <message>
        <source>There is no solution, even from the start.</source>
        <translation>即使从头开始也无法过关。</translation>
    </message>
    <message>
        <source>This position cannot be won.</source>
        <translation>当前局面已无法过关。</translation>
    </message>
    <message>
        <source>No earlier one is known to be winnable. Undo, or restart.</source>
        <translation>没有找到确定有解的先前局面。请撤销或重来。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The start is the latest position known to be winnable.</source>
        <translation>最近一个确定有解的局面是开局。</translation>
    </message>
    <message>
        <source>The latest position known to be winnable is at move %L1.</source>
        <translation>最近一个确定有解的局面在第 %L1 步。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回去</translation>
    </message>
    <message>
        <source>Press %1 to go back there.</source>
        <translation>按 %1 退回到那里。</translation>
    </message>
    <message>
        <source>Playing the solution</source>
        <translation>正在演示解法</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>From here, the level can be won.</source>
        <translation>从这里开始可以过关。</translation>
    </message>
    <message>
        <source>Show where to push the next crate. With help, a level earns no stars.</source>
        <translation>显示下一个箱子该推到哪里。使用帮助后，本关不计星。</translation>
    </message>
    <message>
        <source>Play the rest of the level. With help, it earns no stars.</source>
        <translation>自动走完本关。使用帮助后，本关不计星。</translation>
    </message>
    <message>
        <source>No pulls lead from here to the start.</source>
        <translation>从当前局面已无法拉回起点。</translation>
    </message>
    <message>
        <source>Looking for a way back…</source>
        <translation>正在寻找退路…</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>正在寻找更短的走法…</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::HistoryBar</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正推</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆推</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::ImportDialogs</name>
    <message>
        <source>Importing levels</source>
        <translation>正在导入关卡</translation>
    </message>
    <message>
        <source>New collections: %L1</source>
        <translation>新的关卡集：%L1</translation>
    </message>
    <message>
        <source>Updated collections: %L1</source>
        <translation>已更新的关卡集：%L1</translation>
    </message>
    <message>
        <source>Already in the library: %L1</source>
        <translation>关卡库中已有：%L1</translation>
    </message>
    <message>
        <source>Levels in them: %L1</source>
        <translation>其中的关卡：%L1</translation>
    </message>
    <message>
        <source>Skipped: %L1</source>
        <translation>已跳过：%L1</translation>
    </message>
    <message>
        <source>No level was found.</source>
        <translation>没有找到关卡。</translation>
    </message>
    <message>
        <source>Import finished</source>
        <translation>导入完成</translation>
    </message>
    <message>
        <source>Import stopped</source>
        <translation>导入已停止</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>跳过的文件</translation>
    </message>
    <message>
        <source>The solutions in these files are my own</source>
        <translation>这些文件中的解法是我自己的</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The solutions cannot be read</source>
        <translation>无法读取解法</translation>
    </message>
    <message>
        <source>Keeping your solutions</source>
        <translation>正在保存你的解法</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Importer</name>
    <message>
        <source>It is not a level file.</source>
        <translation>它不是关卡文件。</translation>
    </message>
    <message>
        <source>A zip inside a zip is not opened.</source>
        <translation>不会打开压缩包里的压缩包。</translation>
    </message>
    <message>
        <source>It solves no level of the same name.</source>
        <translation>它不是任何同名关卡的解法。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Keys</name>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Restart the level</source>
        <translation>重玩本关</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Undo one step</source>
        <translation>撤销一步</translation>
    </message>
    <message>
        <source>Redo one step</source>
        <translation>重做一步</translation>
    </message>
    <message>
        <source>Undo one push</source>
        <translation>撤销一次推动</translation>
    </message>
    <message>
        <source>Redo one push</source>
        <translation>重做一次推动</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Mark dead squares</source>
        <translation>标出死角</translation>
    </message>
    <message>
        <source>Warn of stuck crates</source>
        <translation>箱子卡死时提醒</translation>
    </message>
    <message>
        <source>Describe the position</source>
        <translation>描述当前局面</translation>
    </message>
    <message>
        <source>Copy the moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Paste moves or a board</source>
        <translation>粘贴走法或关卡</translation>
    </message>
    <message>
        <source>Edit this level</source>
        <translation>编辑本关</translation>
    </message>
    <message>
        <source>Sokoban’s library</source>
        <translation>推箱子关卡库</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Paint at the cursor</source>
        <translation>在光标处绘制</translation>
    </message>
    <message>
        <source>Erase at the cursor</source>
        <translation>在光标处擦除</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>On goal</source>
        <translation>已归位</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Test-play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Move the drawing up</source>
        <translation>整体上移</translation>
    </message>
    <message>
        <source>Move the drawing right</source>
        <translation>整体右移</translation>
    </message>
    <message>
        <source>Move the drawing down</source>
        <translation>整体下移</translation>
    </message>
    <message>
        <source>Move the drawing left</source>
        <translation>整体左移</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Reverse or forward play</source>
        <translation>切换逆推与正推</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>旋转视图</translation>
    </message>
    <message>
        <source>Mirror the view</source>
        <translation>镜像视图</translation>
    </message>
    <message>
        <source>Slower moves</source>
        <translation>减慢移动</translation>
    </message>
    <message>
        <source>Faster moves</source>
        <translation>加快移动</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>保存当前局面…</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一关</translation>
    </message>
    <message>
        <source>Next unsolved level</source>
        <translation>下一个未通关的关卡</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelBoard</name>
    <message>
        <source>Par: %L1</source>
        <translation>标准：%L1 步</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1/3</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelInfo</name>
    <message>
        <source>Solve it on your own to earn stars.</source>
        <translation>独立过关才能获得星星。</translation>
    </message>
    <message>
        <source>Two stars take %L1 moves or fewer, and three take %L2.</source>
        <translation>%L1 步以内得两星，%L2 步以内得三星。</translation>
    </message>
    <message numerus="yes">
        <source>Three stars take %Ln move(s) or fewer.</source>
        <translation>
            <numerusform>%Ln 步以内可得三星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within the par of %Ln move(s).</source>
        <translation>
            <numerusform>达到了 %Ln 步的标准。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelLines</name>
    <message>
        <source>Save this position</source>
        <translation>保存当前局面</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln move(s)</source>
        <translation>
            <numerusform>第 %Ln 步之后</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is saved under Solutions.</source>
        <translation>局面已保存到“解法”中。</translation>
    </message>
    <message>
        <source>Go through it with the slider, and play on from any step.</source>
        <translation>用滑块逐步查看，可从任意一步接着玩。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelModel</name>
    <message>
        <source>Crates: %L1</source>
        <translation>箱子：%L1</translation>
    </message>
    <message>
        <source>Unplayable</source>
        <translation>无法游玩</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1/3</translation>
    </message>
    <message>
        <source>Has a solution</source>
        <translation>附有解法</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelPicker</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1/3</translation>
    </message>
    <message>
        <source>Library and editor…</source>
        <translation>关卡库和编辑器…</translation>
    </message>
    <message>
        <source>All levels, your own files and the editor</source>
        <translation>全部关卡、你的关卡文件和编辑器</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>新关卡</translation>
    </message>
    <message>
        <source>Made for you on the spot</source>
        <translation>为你即时生成</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The level that you left at move %L1</source>
        <translation>上次走到第 %L1 步的那一关</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未通关</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>A new level comes tomorrow</source>
        <translation>明天会有新的一关</translation>
    </message>
    <message>
        <source>Days solved: %L1</source>
        <translation>已完成：%L1 天</translation>
    </message>
    <message>
        <source>Levels solved: %L1</source>
        <translation>已通关：%L1 关</translation>
    </message>
    <message>
        <source>Today’s level</source>
        <translation>今天的关卡</translation>
    </message>
    <message>
        <source>Carry on: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Hard levels</source>
        <translation>困难关卡</translation>
    </message>
    <message>
        <source>Expert world</source>
        <translation>专家世界</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelTools</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>There are no moves to copy.</source>
        <translation>还没有可复制的走法。</translation>
    </message>
    <message>
        <source>The moves are on the clipboard.</source>
        <translation>走法已复制到剪贴板。</translation>
    </message>
    <message>
        <source>About this level</source>
        <translation>关于本关</translation>
    </message>
    <message>
        <source>The board is on the clipboard.</source>
        <translation>局面已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>未能粘贴</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>This is the last level of its collection.</source>
        <translation>这是关卡集的最后一关。</translation>
    </message>
    <message>
        <source>This is the first level of its collection.</source>
        <translation>这是关卡集的第一关。</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>无法打开关卡</translation>
    </message>
    <message>
        <source>No other level of this collection is unsolved.</source>
        <translation>这个关卡集没有其他未通关的关卡了。</translation>
    </message>
    <message>
        <source>This level is now a favourite.</source>
        <translation>已收藏本关。</translation>
    </message>
    <message>
        <source>This level is no longer a favourite.</source>
        <translation>已取消收藏本关。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelWords</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1 第 %2 关</translation>
    </message>
    <message>
        <source>%1, level %2 (turned or mirrored)</source>
        <translation>%1 第 %2 关（旋转或镜像）</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 处</translation>
    </message>
    <message>
        <source>Also in: %1</source>
        <translation>也见于：%1</translation>
    </message>
    <message>
        <source>Crates: %L1</source>
        <translation>箱子：%L1</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LibraryPage</name>
    <message>
        <source>Nothing was pasted</source>
        <translation>未能粘贴</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>下一个未通关</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>无法打开关卡</translation>
    </message>
    <message>
        <source>It could not be stored yet, and may be gone after you quit</source>
        <translation>暂时无法保存，退出后可能会丢失</translation>
    </message>
    <message>
        <source>The level cannot be edited</source>
        <translation>无法编辑此关卡</translation>
    </message>
    <message>
        <source>If titles look wrong, choose a text encoding: it was guessed</source>
        <translation>文本编码是猜测的；如果标题显示不对，请另选一种</translation>
    </message>
    <message>
        <source>This file has solutions. If they are yours, its levels count as solved.</source>
        <translation>这个文件附有解法。如果是你自己的，相应关卡将算作已通关。</translation>
    </message>
    <message>
        <source>They are mine</source>
        <translation>是我的</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>没有符合的关卡。</translation>
    </message>
    <message>
        <source>Mark a level with the heart, and it will be here.</source>
        <translation>用心形按钮收藏的关卡会出现在这里。</translation>
    </message>
    <message>
        <source>The levels that you play will be here.</source>
        <translation>你玩过的关卡会出现在这里。</translation>
    </message>
    <message>
        <source>Search all</source>
        <translation>搜索全部</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Medals</name>
    <message>
        <source>First Delivery</source>
        <translation>第一单</translation>
    </message>
    <message>
        <source>Solve a level.</source>
        <translation>通过一关。</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>以退为进</translation>
    </message>
    <message>
        <source>Scenic Route</source>
        <translation>兜个圈子</translation>
    </message>
    <message>
        <source>New Ground</source>
        <translation>新天地</translation>
    </message>
    <message>
        <source>Tidy Worker</source>
        <translation>井井有条</translation>
    </message>
    <message>
        <source>Earn three stars in 12 of Quartet’s levels.</source>
        <translation>在 12 个内置关卡中获得三颗星。</translation>
    </message>
    <message>
        <source>Never-Ending</source>
        <translation>永无止境</translation>
    </message>
    <message>
        <source>Solve an Endless level of each difficulty.</source>
        <translation>在无尽模式的每种难度下各通过一关。</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>工头</translation>
    </message>
    <message>
        <source>Solve 10 of the medium levels.</source>
        <translation>通过 10 个中等关卡。</translation>
    </message>
    <message>
        <source>Heavy Lifter</source>
        <translation>大力士</translation>
    </message>
    <message>
        <source>Solve 18 of the hard levels.</source>
        <translation>通过 18 个困难关卡。</translation>
    </message>
    <message>
        <source>Solve 3 of the expert levels.</source>
        <translation>通过 3 个专家关卡。</translation>
    </message>
    <message>
        <source>Push a crate off a goal, and still solve the level.</source>
        <translation>把箱子推离目标点，并最终过关。</translation>
    </message>
    <message>
        <source>Push one crate all four ways, and solve the level.</source>
        <translation>把同一个箱子朝四个方向都推过，并最终过关。</translation>
    </message>
    <message>
        <source>Solve a drawn or imported level of 3 crates or more.</source>
        <translation>导入或绘制一个至少有 3 个箱子的关卡并过关。</translation>
    </message>
    <message>
        <source>Sure-Footed</source>
        <translation>一步不差</translation>
    </message>
    <message>
        <source>Solve a medium or hard level in the fewest moves.</source>
        <translation>用最少的步数通过一个中等或困难关卡。</translation>
    </message>
    <message>
        <source>Crate Master</source>
        <translation>仓库大师</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Module</name>
    <message>
        <source>Plan a few pushes ahead</source>
        <translation>需要多想几步</translation>
    </message>
    <message>
        <source>Tight rooms, long plans</source>
        <translation>空间狭小，步步为营</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>其他关卡</translation>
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
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>A new level every time</source>
        <translation>每次都是新关卡</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>%L1 levels, with stars</source>
        <translation>共 %L1 关，收集星星</translation>
    </message>
    <message>
        <source>Endless · %1 · No. %2</source>
        <translation>无尽模式 · %1 · 第 %2 号</translation>
    </message>
    <message>
        <source>Learn how it works</source>
        <translation>先学会怎么玩</translation>
    </message>
    <message>
        <source>One new level each day</source>
        <translation>每天一个新关卡</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Narrator</name>
    <message>
        <source>Pushed a crate %1 onto a goal: %L2 of %L3 in place.</source>
        <translation>向%1把箱子推到了目标点：已归位 %L2 个，共 %L3 个。</translation>
    </message>
    <message>
        <source>Pushed a crate %1.</source>
        <translation>向%1推动了箱子。</translation>
    </message>
    <message>
        <source>Walked %1.</source>
        <translation>向%1走了一步。</translation>
    </message>
    <message>
        <source>The crate cannot go %1.</source>
        <translation>箱子无法向%1推。</translation>
    </message>
    <message>
        <source>The way %1 is blocked.</source>
        <translation>向%1走不通。</translation>
    </message>
    <message>
        <source>Back at move %L1.</source>
        <translation>回到第 %L1 步。</translation>
    </message>
    <message>
        <source>Back at the start.</source>
        <translation>回到开局。</translation>
    </message>
    <message>
        <source>At %1. Up: %2. Right: %3. Down: %4. Left: %5.</source>
        <translation>位于%1。上：%2。右：%3。下：%4。左：%5。</translation>
    </message>
    <message>
        <source>Loose crates: %1. Free goals: %2.</source>
        <translation>未归位的箱子：%1。空着的目标点：%2。</translation>
    </message>
    <message>
        <source>Push the crate at %1: %2.</source>
        <translation>推动%1的箱子：%2。</translation>
    </message>
    <message>
        <source>To get behind it: %1.</source>
        <translation>走到它后面的路线：%1。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>第 %1 列第 %2 行</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>crate on a goal</source>
        <translation>已归位的箱子</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
    <message>
        <source>Playing in reverse.</source>
        <translation>正在逆推。</translation>
    </message>
    <message>
        <source>Playing forwards.</source>
        <translation>正在正推。</translation>
    </message>
    <message>
        <source>Forwards and reverse have met.</source>
        <translation>正推与逆推会合了。</translation>
    </message>
    <message>
        <source>Pulled a crate %1 onto a goal: %L2 of %L3 in place.</source>
        <translation>向%1把箱子拉到目标上：%L3 个中已有 %L2 个就位。</translation>
    </message>
    <message>
        <source>Pulled a crate %1.</source>
        <translation>向%1拉动箱子。</translation>
    </message>
    <message>
        <source>Pull the crate at %1: %2.</source>
        <translation>拉动%1的箱子：%2。</translation>
    </message>
    <message>
        <source>To get to it, without pulling: %1.</source>
        <translation>只走不拉，走到它旁边的路线：%1。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiseCollectionDialog</name>
    <message>
        <source>Optimise the collection</source>
        <translation>优化关卡集</translation>
    </message>
    <message>
        <source>For each level, at most</source>
        <translation>每关最多用时</translation>
    </message>
    <message>
        <source>None of its levels has a solution yet. Solve one, and the optimiser will look for a shorter way.</source>
        <translation>其中还没有任何一关有解法。先通过一关，优化器就能为它寻找更短的走法。</translation>
    </message>
    <message numerus="yes">
        <source>The best solution of %Ln level(s) will be shortened while you play on. The results are kept beside the originals, as the machine’s.</source>
        <translation>
            <numerusform>将在后台优化 %Ln 关的最佳解法，你可以继续玩。结果与原解法一同保存，并标为机器所得。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>They are all proved optimal already.</source>
        <translation>它们都已证明是最优解。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiseDialog</name>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>最多用时</translation>
    </message>
    <message>
        <source>Move the sliders to optimise only the stretch between two positions.</source>
        <translation>拖动滑块，可只优化两个局面之间的一段。</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>起始步数</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>结束步数</translation>
    </message>
    <message>
        <source>There are no moves between the two positions.</source>
        <translation>这两个局面之间没有任何一步。</translation>
    </message>
    <message>
        <source>Looking for a shorter way. Stop keeps the best so far.</source>
        <translation>正在寻找更短的走法。停止时会保留目前最好的结果。</translation>
    </message>
    <message>
        <source>Optimal: no solution has fewer moves.</source>
        <translation>已是最优：没有步数更少的解法。</translation>
    </message>
    <message>
        <source>Optimal: no solution has fewer pushes.</source>
        <translation>已是最优：没有推动更少的解法。</translation>
    </message>
    <message>
        <source>The list has it already.</source>
        <translation>列表中已有这个解法。</translation>
    </message>
    <message>
        <source>It is in the list, as the machine’s.</source>
        <translation>已存入列表，并标为机器所得。</translation>
    </message>
    <message>
        <source>Nothing shorter was found.</source>
        <translation>没有找到更短的走法。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiserForm</name>
    <message>
        <source>Moves, then pushes</source>
        <translation>先步数，后推动</translation>
    </message>
    <message>
        <source>Pushes, then moves</source>
        <translation>先推动，后步数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>尽量减少</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiserStatus</name>
    <message>
        <source>Optimising %L1 of %L2</source>
        <translation>正在优化第 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Improved %L1 of %L2</source>
        <translation>%L2 个中改进了 %L1 个</translation>
    </message>
    <message>
        <source>Levels optimised</source>
        <translation>已优化的关卡</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiserTask</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln 次推动</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OwnBests</name>
    <message numerus="yes">
        <source>%Ln move(s) fewer</source>
        <translation>
            <numerusform>少 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) more</source>
        <translation>
            <numerusform>多 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) fewer</source>
        <translation>
            <numerusform>少推 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) more</source>
        <translation>
            <numerusform>多推 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Your best by moves and by pushes: %1.</source>
        <translation>你的步数和推动次数新纪录：%1。</translation>
    </message>
    <message>
        <source>Your best by moves: %1.</source>
        <translation>你的步数新纪录：%1。</translation>
    </message>
    <message>
        <source>Your best by pushes: %1.</source>
        <translation>你的推动次数新纪录：%1。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Playtest</name>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::Progress</name>
    <message>
        <source>With help</source>
        <translation>借助提示</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>最佳：%L1 步</translation>
    </message>
    <message>
        <source>%L1 with help</source>
        <translation>借助提示：%L1 关</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::ShelfPanel</name>
    <message>
        <source>Collections</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏夹</translation>
    </message>
    <message>
        <source>Recently played</source>
        <translation>最近玩过</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>已通关：%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::SolutionModel</name>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reverse position</source>
        <translation>逆推局面</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助提示</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>The best by moves</source>
        <translation>步数最少</translation>
    </message>
    <message>
        <source>The best by pushes</source>
        <translation>推动最少</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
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
        <source>Box lines</source>
        <translation>直推段数</translation>
    </message>
    <message>
        <source>Box changes</source>
        <translation>换箱次数</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>优化结果</translation>
    </message>
    <message>
        <source>Proved optimal by moves and by pushes.</source>
        <translation>已证明步数和推动都最少。</translation>
    </message>
    <message>
        <source>Proved optimal by moves.</source>
        <translation>已证明步数最少。</translation>
    </message>
    <message>
        <source>Proved optimal by pushes.</source>
        <translation>已证明推动最少。</translation>
    </message>
    <message>
        <source>Machine’s</source>
        <translation>机器所得</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::SolutionsDialog</name>
    <message>
        <source>Solutions and positions</source>
        <translation>解法与局面</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <translation>在棋盘上打开</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Opening or watching this counts as help.</source>
        <translation>打开或观看它会算作使用了帮助。</translation>
    </message>
    <message>
        <source>Your solutions will be kept here, and any position that you save.</source>
        <translation>你的解法和保存的局面都会留在这里。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>“%1” will leave this list.</source>
        <translation>“%1”将从列表中移除。</translation>
    </message>
    <message>
        <source>“%1” will leave this list, and its game the records.</source>
        <translation>“%1”将从列表中移除，对应的对局也会从记录中删除。</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>要删除吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The moves are on the clipboard.</source>
        <translation>走法已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>未能粘贴</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的</translation>
    </message>
    <message>
        <source>There are no moves on the clipboard.</source>
        <translation>剪贴板里没有走法。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Optimise…</source>
        <translation>优化…</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::SolverTask</name>
    <message>
        <source>%L1 of at most %L2 s · Positions: %L3</source>
        <translation>已用 %L1 秒，最多 %L2 秒 · 局面数：%L3</translation>
    </message>
    <message>
        <source>This board is too large for the solver.</source>
        <translation>关卡太大，求解器无法处理。</translation>
    </message>
    <message>
        <source>The solver ran out of memory before it had an answer.</source>
        <translation>求解器内存不足，未能得出结论。</translation>
    </message>
    <message>
        <source>The solver ran out of time before it had an answer.</source>
        <translation>求解器在限定时间内未能得出结论。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::View</name>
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
        <source>undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Level solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Crates are in the way.</source>
        <translation>有箱子挡住了去路。</translation>
    </message>
    <message>
        <source>or click</source>
        <translation>或点击</translation>
    </message>
    <message>
        <source>Choose a dot to send the crate there.</source>
        <translation>点一个圆点，把箱子推到那里。</translation>
    </message>
    <message>
        <source>This crate cannot be pushed now.</source>
        <translation>这个箱子现在推不动。</translation>
    </message>
    <message>
        <source>A crate is stuck for good. Undo, or restart the level.</source>
        <translation>有箱子再也推不动了。请撤销，或重玩本关。</translation>
    </message>
    <message>
        <source>A crate is stuck where it can reach no goal. Undo, or restart the level.</source>
        <translation>有箱子到不了任何目标点了。请撤销，或重玩本关。</translation>
    </message>
    <message>
        <source>Too many crates need the same goals. Undo, or restart the level.</source>
        <translation>有几个箱子只能争同一批目标点，不够分了。请撤销，或重玩本关。</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助提示过关</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Push the ringed crate along the arrows. Play again later for the stars.</source>
        <translation>沿箭头推动圈出的箱子。之后再玩一次就能拿星星。</translation>
    </message>
    <message>
        <source>Push the ringed crate along the arrows.</source>
        <translation>沿箭头推动圈出的箱子。</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉动</translation>
    </message>
    <message>
        <source>This crate cannot be pulled now.</source>
        <translation>这个箱子现在拉不动。</translation>
    </message>
    <message>
        <source>The crates are back, but the keeper cannot get to where the level starts.</source>
        <translation>箱子都已归位，但搬运工走不到关卡的起点。</translation>
    </message>
    <message>
        <source>Pull the crates back. Until the first pull you can climb over them.</source>
        <translation>把箱子拉回去。第一次拉动之前可以翻过箱子。</translation>
    </message>
    <message>
        <source>Pull the crates back until you meet your forward moves.</source>
        <translation>把箱子拉回去，直到与正推的走法会合。</translation>
    </message>
    <message>
        <source>Hold %1 to walk without pulling.</source>
        <translation>按住 %1 可只走不拉。</translation>
    </message>
    <message>
        <source>Pull the ringed crate along the arrows.</source>
        <translation>沿箭头拉动圈出的箱子。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::ViewOptions</name>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Speed of moves</source>
        <translation>移动速度</translation>
    </message>
    <message>
        <source>Speed of moves: %1</source>
        <translation>移动速度：%1</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::Actions</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Copy the board as text</source>
        <translation>以文本形式复制地图</translation>
    </message>
    <message>
        <source>Replace the board with the one on the clipboard</source>
        <translation>用剪贴板中的地图替换当前地图</translation>
    </message>
    <message>
        <source>Remove the empty margins</source>
        <translation>去掉四周的空白</translation>
    </message>
    <message>
        <source>Rotate a quarter turn clockwise</source>
        <translation>顺时针旋转 90 度</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>将地图左右对调</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>将地图上下对调</translation>
    </message>
    <message>
        <source>Find out whether the level can be solved, and how hard it is</source>
        <translation>检查关卡是否有解、难度如何</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::Canvas</name>
    <message>
        <source>goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>crate on a goal</source>
        <translation>已归位的箱子</translation>
    </message>
    <message>
        <source>keeper on a goal</source>
        <translation>目标点上的搬运工</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::CheckPanel</name>
    <message>
        <source>Looking for a solution…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>Cannot be solved</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No order of pushes brings every crate to a goal.</source>
        <translation>无论怎么推，都无法让所有箱子归位。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>暂无结论</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>入门</translation>
    </message>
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
        <source>Very hard</source>
        <translation>极难</translation>
    </message>
    <message>
        <source>Can be solved: %1</source>
        <translation>有解：%1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Moves: %L1 · Pushes: %L2
Box lines: %L3
Box changes: %L4
The solution is saved with the level.</source>
        <translation>步数：%L1 · 推动：%L2
直推段数：%L3
换箱次数：%L4
解法会随关卡一起保存。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::DraftOffer</name>
    <message>
        <source>Go on with your level?</source>
        <translation>继续编辑你的关卡？</translation>
    </message>
    <message>
        <source>Quartet ended while this Sokoban level had unsaved changes in the editor.</source>
        <translation>Quartet 结束时，编辑器中的这个推箱子关卡还有未保存的更改。</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>未命名关卡</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::ProblemList</name>
    <message>
        <source>Ready to play</source>
        <translation>可以开始玩了</translation>
    </message>
    <message>
        <source>Playable, but take a look</source>
        <translation>可以玩，但请留意</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>暂时还不能玩</translation>
    </message>
    <message>
        <source>Crates: %L1 · Goals: %L2</source>
        <translation>箱子：%L1 · 目标点：%L2</translation>
    </message>
    <message>
        <source>There is no keeper.</source>
        <translation>还没有搬运工。</translation>
    </message>
    <message>
        <source>There are %L1 keepers. Place one, and the others go.</source>
        <translation>有 %L1 个搬运工。重新放置一个，其余的就会消失。</translation>
    </message>
    <message>
        <source>The room needs a crate and a goal.</source>
        <translation>房间里需要箱子和目标点。</translation>
    </message>
    <message>
        <source>There are more crates than goals.</source>
        <translation>箱子比目标点多。</translation>
    </message>
    <message>
        <source>There are more goals than crates.</source>
        <translation>目标点比箱子多。</translation>
    </message>
    <message>
        <source>The walls do not enclose the keeper. Dots show the way out.</source>
        <translation>墙没有围住搬运工，圆点标出了通往缺口的路。</translation>
    </message>
    <message>
        <source>A piece is out of the keeper&apos;s reach, and does not count.</source>
        <translation>有一处箱子或目标点是搬运工到不了的，不计入关卡。</translation>
    </message>
    <message>
        <source>%L1 pieces are out of the keeper&apos;s reach, and do not count.</source>
        <translation>有 %L1 处箱子或目标点是搬运工到不了的，不计入关卡。</translation>
    </message>
    <message>
        <source>A crate can never reach a goal from where it starts.</source>
        <translation>有一个箱子从起始位置无法推到任何目标点。</translation>
    </message>
    <message>
        <source>%L1 crates can never reach a goal from where they start.</source>
        <translation>有 %L1 个箱子从起始位置无法推到任何目标点。</translation>
    </message>
    <message>
        <source>Every crate is on a goal already.</source>
        <translation>所有箱子都已经在目标点上了。</translation>
    </message>
    <message>
        <source>No problems found in the drawing.</source>
        <translation>布局没有发现问题。</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::ResizeDialog</name>
    <message>
        <source>Resize the board</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>This cuts off part of the drawing, which is %1 × %2.</source>
        <translation>已绘制的部分为 %1 × %2，这样会裁掉一部分。</translation>
    </message>
    <message>
        <source>Up to %1 squares a side.</source>
        <translation>每边最多 %1 格。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::SaveDialog</name>
    <message>
        <source>Save the level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Replace the saved level instead of adding a copy</source>
        <translation>替换已保存的关卡，而不是添加副本</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>新建关卡集…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Name of the new collection</source>
        <translation>新关卡集的名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The level was not saved: %1</source>
        <translation>关卡未能保存：%1</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::Saver</name>
    <message>
        <source>The level was not saved</source>
        <translation>关卡未能保存</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存修改吗？</translation>
    </message>
    <message>
        <source>This level has unsaved changes. You can save it even if it is unfinished.</source>
        <translation>这个关卡有未保存的修改。即使还没画完，也可以保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Nothing is drawn yet.</source>
        <translation>还什么都没有画。</translation>
    </message>
    <message>
        <source>Keep both versions?</source>
        <translation>保留两个版本？</translation>
    </message>
    <message>
        <source>Save mine as a copy</source>
        <translation>将我的另存为副本</translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::editor::ToolPalette</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
</context>
</TS>
