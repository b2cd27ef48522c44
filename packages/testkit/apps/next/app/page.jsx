import Image from 'next/image';
import { Card } from '../components/Card';
import { posts } from '../lib/data';
import styles from './page.module.css';

export default function Home() {
  return (
    <>
      <h1>Latest stories</h1>
      <div className={styles.grid}>
        {posts.map((post) => (
          <Card key={post.title} title={post.title}>
            <Image className={styles.photo} src={post.image} alt={post.title} width={400} height={200} />
            <p>{post.summary}</p>
            <small className={styles.length}>{post.minutes} min read</small>
          </Card>
        ))}
      </div>
    </>
  );
}
