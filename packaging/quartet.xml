<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quartet-replay">
    <comment>Quartet replay</comment>
    <comment xml:lang="zh_CN">Quartet 回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="quartet"/>
    <glob pattern="*.quartet-replay"/>
  </mime-type>
  <mime-type type="application/x-quartet-snake-levels">
    <comment>Snake levels</comment>
    <comment xml:lang="zh_CN">贪吃蛇关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="quartet"/>
    <glob pattern="*.snake"/>
  </mime-type>
  <mime-type type="application/x-sokoban">
    <comment>Sokoban levels</comment>
    <comment xml:lang="zh_CN">推箱子关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="quartet"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban+xml">
    <comment>Sokoban levels (XML)</comment>
    <comment xml:lang="zh_CN">推箱子关卡（XML）</comment>
    <sub-class-of type="application/xml"/>
    <icon name="quartet"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
