// The lobby, the dialogs and the connection.

export const lobby = {
  // The connection
  'the server cannot be reached': 'サーバーに接続できません',
  'that is too large for the proxy in front of the server': 'サーバーの手前のプロキシには大きすぎます',
  'The server cannot be reached': 'サーバーに接続できません',
  'Trying again…': '再接続しています…',
  'This table is closed': 'このテーブルは閉じられました',
  'This table cannot be opened': 'このテーブルを開けません',
  'Back to the lobby': 'ロビーに戻る',

  // Undo
  'Undo': '元に戻す',
  'You have made no move to undo.': '元に戻せる手がまだありません。',
  'Your last move cannot be undone.': '直前の手は元に戻せません。',
  'Your last move cannot be undone: it led to a roll, a shuffle or a card being seen.': 'ダイスやシャッフル、カードの確認があったため、直前の手は元に戻せません。',
  'Your last move cannot be undone: another seat has decided since.': 'その後に他の席が行動したため、直前の手は元に戻せません。',
  'Your last move cannot be undone: the rules have changed since.': 'その後にルールが変わったため、直前の手は元に戻せません。',

  // The replay
  'First move': '最初の手',
  'Previous move': '前の手',
  'Move': '手',
  'Next move': '次の手',
  'Last move': '最後の手',
  'Show hidden cards': '非公開のカードを表示',
  'Close the replay': 'リプレイを閉じる',
};
