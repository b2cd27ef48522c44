import Image from 'next/image';
import Link from 'next/link';
import styles from './NavBar.module.scss';

export function NavBar() {
  return (
    <header className={styles.bar}>
      <Image src="/logo.svg" alt="" width={28} height={28} />
      <strong>Field Notes</strong>
      <nav className={styles.links}>
        <Link href="/">Latest</Link>
        <Link href="/about">About</Link>
        <Link href="/pricing">Pricing</Link>
        <Link href="/contact">Contact</Link>
      </nav>
    </header>
  );
}
