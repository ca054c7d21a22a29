<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a domain, and the project has none: .example is reserved for stand-ins. -->
  <id>example.quartet.quartet</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Quartet</name>
  <summary>Snake, Duel, Fish and Sokoban in one window</summary>
  <summary xml:lang="zh_CN">贪吃蛇、对战、大鱼喂小鱼和推箱子，四合一</summary>
  <description>
    <p>
      Four games for the keyboard, the mouse or gamepads. They resume where you left them, and every
      finished one can be watched again.
    </p>
    <p xml:lang="zh_CN">四款可用键盘、鼠标或手柄游玩的游戏。随时离开，随时继续，每一局都能回放。</p>
    <ul>
      <li>Snake, with a campaign of mazes, a party for four and an autopilot that fills the board</li>
      <li xml:lang="zh_CN">贪吃蛇：有迷宫闯关、四人派对，还有能填满棋盘的自动驾驶</li>
      <li>Duel, for two snakes steered by people or bots, also over the local network</li>
      <li xml:lang="zh_CN">对战：两条蛇一决胜负，可由玩家或 Bot 操控，也可通过局域网联机</li>
      <li>Fish, in which a mother gathers fruit for her hungry baby on two reefs</li>
      <li xml:lang="zh_CN">大鱼喂小鱼：鱼妈妈在两片海域收集果实，喂饱鱼宝宝</li>
      <li>Sokoban, with hints, a solver, a daily level and an editor</li>
      <li xml:lang="zh_CN">推箱子：带提示、求解器、每日关卡和编辑器</li>
    </ul>
    <p>Each has a game of the day and medals. In Snake and Fish you can race the ghost of a replay.</p>
    <p xml:lang="zh_CN">每款都有每日一局和奖章。在贪吃蛇和大鱼喂小鱼中，还能和回放的影子比赛。</p>
  </description>
  <launchable type="desktop-id">quartet.desktop</launchable>
  <provides>
    <binary>quartet</binary>
    <binary>quartet-cli</binary>
    <mediatype>application/x-quartet-replay</mediatype>
    <mediatype>application/x-quartet-snake-levels</mediatype>
    <mediatype>application/x-sokoban</mediatype>
    <mediatype>application/x-sokoban+xml</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
