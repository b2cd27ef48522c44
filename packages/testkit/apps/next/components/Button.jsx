import styles from './Button.module.scss';

export function Button({ plain, type = 'button', ...rest }) {
  return <button type={type} className={plain ? styles.plain : styles.solid} {...rest} />;
}
